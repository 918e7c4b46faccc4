import { expect, test } from "bun:test";
import { KEY_ACTIONS } from "../../../src/ui/keymap/actions.ts";
import { Keymap } from "../../../src/ui/keymap/keymap.ts";
import { proposalFor } from "../../../src/ui/keymap/proposal.ts";

test("an action that is displaced on several screens is named once", () => {
  const explore = KEY_ACTIONS.find(({ id }) => id === "common.explore");
  expect(proposalFor(new Keymap(), explore, ["i"]).warning.at(-1)).toBe(
    'Taking it leaves Explore on "i"; Inventory on "o" (In a city, Aboard a wreck, In a mine, In a vault).',
  );
});
