import { expect, test } from "bun:test";
import { Surface } from "../../../src/core/surface.ts";
import { HELP } from "../../../src/ui/panels/keys-panel.ts";
import { THROTTLE_KEYS } from "../../../src/ui/scenes/flight/keys.ts";
import { KeyLine } from "../../../src/ui/widgets/key-line.ts";

function throttleLine(width, ...withheld) {
  const row = Surface.blank(width, 1);
  const offers = (action) => !withheld.includes(action);
  new KeyLine(HELP).draw(row, { keys: THROTTLE_KEYS, offers });
  return row.rows()[0];
}

test.each([[["land", "board"]], [["board"]], [[]]])(
  "at 80 columns the throttle keeps the laser, and says what the arrows do (without %j)",
  (withheld) => {
    expect(throttleLine(80, ...withheld)).toMatch(/←↑↓→ fly .*r stop .*space laser/);
  },
);

test("with room, nothing is left out", () => {
  expect(throttleLine(200)).toMatch(/↑ ↓ throttle +← → turn .*g star map/);
});
