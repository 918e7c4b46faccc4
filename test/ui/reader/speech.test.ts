import { expect, test } from "bun:test";
import { spoken, spokenKey } from "../../../src/ui/reader/speech.ts";

test.each([
  ["←↑↓→", "arrows"],
  ["↑↓", "up and down arrows"],
  ["← →", "left and right arrows"],
  ["shift+↑", "shift+up arrow"],
  ["G", "capital G"],
  [".", "full stop"],
  ["enter", "enter"],
])("the key %s is %s", (label, words) => {
  expect(spokenKey(label)).toBe(words);
});

test.each([
  ["Press > to leave, or press ?.", "Press greater than to leave, or press question mark."],
  ["Bonfires roar. $\u00a0Traders are in the square.", "Bonfires roar. Traders are in the square."],
  ["Boards § of contracts stand here.", "Boards of contracts stand here."],
  ["You scoop up 1 t of iron, and have 21 t.", "You scoop up 1 ton of iron, and have 21 tons."],
  ["▸ ◆ iron   1,201 cr ▲", "iron 1,201 credits"],
  ["−12°C · 80 m/s", "minus 12 degrees, 80 metres a second"],
  ["pierce 6 × ½ = 3, leaving 6/9", "pierce 6 times a half makes 3, leaving 6 of 9"],
  [
    "That artifact * and salvage ( go by the airlock Θ.",
    "That artifact and salvage go by the airlock.",
  ],
  ["━━━━──── ⣿⣿ ▀▄ ... +", ""],
  ["Zoë of 東京", "Zoë of 東京"],
])("%s is spoken as %p", (text, words) => {
  expect(spoken(text)).toBe(words);
});
