/** A pack may give any effect to any item, for any use, with any amount. */
import { expect, test } from "bun:test";
import { EFFECTS } from "../../../../src/content/vault/calls.ts";
import { exactly } from "../../../../src/content/vault/rolls.ts";
import { USES } from "../../../../src/content/vault/rules.ts";
import { DIRECTIONS } from "../../../../src/core/geometry.ts";
import { faultsIn } from "../../../bots/rogue/invariants.ts";
import { vault } from "../fixture.ts";

const PLACES = [["-----", "|FXP|", "|C@Z|", "|.B.|", "-----"], ["@"]];
const WORDS = { conditions: ["asleep", "snared"], classes: [], element: [] };

test.each(Object.keys(EFFECTS))("%s is safe however it is used", (name) => {
  for (const drawing of PLACES) {
    for (const amount of [-5, 0, 60]) {
      const v = vault(drawing, { tweak: () => {} });
      const kind = v.pack.items.find(({ id }) => id === "stick/nothing");
      const call = {
        name,
        amount: exactly(amount),
        chance: 1,
        words: WORDS[EFFECTS[name].words] ?? [],
      };
      for (const type of USES) {
        kind.effects[type] = [call, call];
        Object.assign(v.hero, { health: v.result ? 0 : 9000, fullHealth: 9000 });
        v.play({ type, letter: v.give(kind.id).letter, aim: DIRECTIONS.east });
        v.play({ type: "choose", letter: v.view.question?.letters[0] ?? null });
        expect(faultsIn(v.state, v.pack)).toEqual([]);
      }
    }
  }
});
