import type { Message } from "../../game/turns/messages.ts";
import type { Binding } from "../keys.ts";
import type { Navigator } from "../scene.ts";
import { messageLine } from "../widgets/message-strip.ts";
import { ReadingPanel, wrapped } from "./reading-panel.ts";

export const HISTORY: Binding = { keys: ["M"], help: "Read earlier messages" };

const WIDTH = 74;

export function showHistory(navigator: Navigator, messages: readonly Message[]): void {
  const lines = wrapped(messages.map(messageLine), WIDTH);
  navigator.push(
    new ReadingPanel(navigator, {
      title: "Messages",
      lines,
      width: WIDTH,
      startsAtEnd: true,
      closers: HISTORY.keys,
    }),
  );
}
