import { expect, test } from "bun:test";
import { span } from "../../../src/core/spans.ts";
import { addMessage } from "../../../src/game/turns/messages.ts";
import { showHistory } from "../../../src/ui/panels/history.ts";
import { drive } from "./inventory/rig.ts";

function history() {
  const messages = [];
  const say = (text) => addMessage(messages, [span(text, 0xffffff)]);
  for (let turn = 1; turn <= 1200; turn++)
    say(turn % 400 ? `Step ${turn}.` : `A bilge-hound bites at ${turn}.`);
  for (let count = 0; count < 3; count++) say("You wait.");
  return drive((stage) => showHistory(stage, messages), { width: 80, height: 24 });
}

test("it opens at the newest, with repeats folded, and goes back a thousand", () => {
  const { screen, press } = history();
  expect(screen()).toContain("You wait. (3\u00a0times)");
  expect(screen()).toContain("1,000 messages");
  press("home");
  expect(screen().match(/Step \d+/)[0]).toBe("Step 202");
});

test("a search keeps what has all its words; esc clears it, and only then closes", () => {
  const { screen, press, isOpen } = history();
  press("/", ..."BITES bilge h", "enter");
  expect(screen().match(/bites at \d+/g)).toHaveLength(3);
  expect(screen()).toContain("3 of 1,000 messages");
  press("esc");
  expect(screen()).toContain("You wait.");
  press("esc");
  expect(isOpen()).toBe(false);
});
