import { type Line, lineText } from "../../core/spans.ts";

/** Something that the game has told the player, kept so that it is still there after a reload. */
export interface Message {
  line: Line;
  /** How many times running it was said. */
  count: number;
}

const MESSAGES_KEPT = 200;

export function addMessage(messages: Message[], line: Line): void {
  const last = messages.at(-1);
  if (last && lineText(last.line) === lineText(line)) last.count++;
  else messages.push({ line, count: 1 });
  if (messages.length > MESSAGES_KEPT) messages.shift();
}
