/** A pack's four texts, as a game or as all that is wrong with them. */
import { withStandIns } from "../../core/stand-ins.ts";
import { CREATURE } from "./forms/creatures.ts";
import { CLASS, ITEM } from "./forms/items.ts";
import { BRANCH, CONNECTION, GROUND, TRAP } from "./forms/levels.ts";
import { KIT, SETTINGS } from "./forms/settings.ts";
import { type Entries, readEntries } from "./grammar/entries.ts";
import { type Fault, Faults, faultText } from "./grammar/faults.ts";
import type { Form } from "./grammar/fields.ts";
import { dungeonOf } from "./parts/branches.ts";
import { bestiaryOf } from "./parts/creatures.ts";
import { terrainOf, trapsOf } from "./parts/fittings.ts";
import { catalogueOf } from "./parts/items.ts";
import { settingsOf } from "./parts/settings.ts";
import { PACK_FILES, type Pack, type PackFile, type PackText } from "./types.ts";

/** In bytes on a disk, and so at most as many characters. */
export const LARGEST_FILE = 4 * 1024 * 1024;

export const FORMS: Readonly<Record<PackFile, readonly Form[]>> = {
  "init.cfg": [SETTINGS, KIT],
  "cre.cfg": [CREATURE],
  "item.cfg": [ITEM, CLASS],
  "lvl.cfg": [BRANCH, CONNECTION, TRAP, GROUND],
};

/** There is a pack exactly when there are no faults. */
export interface Reading {
  pack: Pack | null;
  faults: Fault[];
}

/** Never throws, and takes time in proportion to the texts' length, whatever they hold. */
export function readPack(text: PackText): Reading {
  const faults = new Faults();
  for (const file of PACK_FILES.filter((name) => text.files[name].length > LARGEST_FILE)) {
    faults.add({ file, line: 1, column: 1 }, "This file is over 4 MB.");
  }
  const pack = faults.count === 0 ? assembled(text, faults) : null;
  return { pack: faults.count === 0 ? pack : null, faults: faults.inOrder(PACK_FILES) };
}

/** For a pack that is known to be sound. Throws if it has faults. */
export function loadPack(text: PackText): Pack {
  const { pack, faults } = readPack(text);
  if (!pack) throw new Error(faults.map(faultText).join("\n"));
  return pack;
}

function assembled(text: PackText, faults: Faults): Pack | null {
  const entriesOf = (file: PackFile): Entries =>
    readEntries(file, text.files[file], FORMS[file], faults);
  const name = withStandIns(text.name);
  const { hero, creatures, names } = bestiaryOf(entriesOf("cre.cfg"), faults);
  const { classes, items, find } = catalogueOf(entriesOf("item.cfg"), faults);
  const settings = settingsOf(entriesOf("init.cfg"), name, find, faults);
  const levels = entriesOf("lvl.cfg");
  const { branches, connections } = dungeonOf(levels, names, faults);
  const fittings = { traps: trapsOf(levels, find, faults), terrain: terrainOf(levels, faults) };
  const [first, ...others] = branches;
  if (!hero || !settings || !first) return null;
  const things = { hero, creatures, classes, items, ...fittings };
  return { name, ...settings, ...things, branches: [first, ...others], connections };
}
