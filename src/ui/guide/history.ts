import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import { addMessage, type Message } from "../../game/turns/messages.ts";

/** As many old messages as are ever shown under the view. */
const LATEST = 4;

/** Puts a hint that has been read into the history, behind the latest messages: it isn't news. */
export function fileAway(messages: Message[], hint: Line): void {
  const message = addMessage(messages, [span("Hint: ", THEME.label), ...hint]);
  messages.pop();
  messages.splice(-LATEST, 0, message);
}
