import { type Line, lineText } from "../../core/spans.ts";

/** Something that the game has told the player, kept so that it is still there after a reload. */
export interface Message {
  line: Line;
  /** How many times running it was said. */
  count: number;
}

export const MESSAGES_KEPT = 1000;

/** Returns the message that now says it: a new one, or the last one counted again. */
export function addMessage(messages: Message[], line: Line): Message {
  const last = messages.at(-1);
  if (last && lineText(last.line) === lineText(line)) {
    last.count++;
    return last;
  }
  const message = { line, count: 1 };
  messages.push(message);
  if (messages.length > MESSAGES_KEPT) messages.shift();
  return message;
}
