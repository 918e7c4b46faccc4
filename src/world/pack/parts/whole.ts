/** The entries of all four files, as one pack. */
import type { Steps } from "../../../core/gradual.ts";
import { quoted } from "../../../core/guesses.ts";
import { CREATURE } from "../forms/creatures.ts";
import { CLASS, ITEM } from "../forms/items.ts";
import { BRANCH, CONNECTION, GROUND, TRAP } from "../forms/levels.ts";
import { KIT, SETTINGS } from "../forms/settings.ts";
import { SPELL } from "../forms/spells.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import type { Form } from "../grammar/fields.ts";
import { isBoss } from "../kinds.ts";
import type { PackFile } from "../text.ts";
import type { Pack } from "../types.ts";
import { branchesOf } from "./branches.ts";
import { bestiaryOf } from "./creatures.ts";
import { terrainOf, trapsOf } from "./fittings.ts";
import { catalogueOf } from "./items.ts";
import { settingsOf } from "./settings.ts";
import { grimoireOf } from "./spells.ts";

export const FORMS: Readonly<Record<PackFile, readonly Form[]>> = {
  "init.cfg": [SETTINGS, KIT, SPELL],
  "cre.cfg": [CREATURE],
  "item.cfg": [ITEM, CLASS],
  "lvl.cfg": [BRANCH, CONNECTION, TRAP, GROUND],
};

/** Null if too much is missing. One that is returned may still have had faults. */
export function* packFrom(
  name: string,
  entriesOf: (file: PackFile) => Steps<Entries>,
  faults: Faults,
): Steps<Pack | null> {
  const init = yield* entriesOf("init.cfg");
  const beings = yield* entriesOf("cre.cfg");
  const levels = yield* entriesOf("lvl.cfg");
  const wares = yield* entriesOf("item.cfg");
  yield;
  const { classes, items, find } = catalogueOf(wares, faults);
  yield;
  const grimoire = grimoireOf(init, faults);
  const { hero, creatures, names } = bestiaryOf(beings, faults, { find, grimoire });
  yield;
  const settings = settingsOf(init, name, find, faults);
  const { branches, connections } = branchesOf(levels, names, find, faults);
  const fittings = { traps: trapsOf(levels, find, faults), terrain: terrainOf(levels, faults) };
  const [first, ...others] = branches;
  if (!hero || !settings || !first) return null;
  const things = { hero, creatures, classes, items, spells: grimoire.spells, ...fittings };
  const pack: Pack = { name, ...settings, ...things, branches: [first, ...others], connections };
  // Any other fault may be the very reason that a foe seems to be missing.
  if (faults.count === 0) checkFoes(pack, init, beings, faults);
  return pack;
}

function checkFoes(pack: Pack, init: Entries, beings: Entries, faults: Faults): void {
  const rule = init.of(SETTINGS)[0]?.places.victory;
  const foes = beings.of(CREATURE).filter(({ values }) => values.isFoe);
  if (rule && pack.rules.victory === "foe" && foes.length === 0) {
    faults.add(rule, "There is no foe to win against.", 'Add "foe" to a creature in cre.cfg.');
  }
  for (const { header } of foes.filter((foe) => !isBoss(pack, foe.header.text))) {
    const advice = `Add this to a branch in lvl.cfg: boss ${header.text}`;
    faults.add(header, `${quoted(header.text)} is a foe, but waits nowhere.`, advice);
  }
}
