/** Weapons and armour as tables. */
import { THEME } from "../../art/theme.ts";
import { ARMOUR_AFFIXES, WEAPON_AFFIXES } from "../../content/affixes.ts";
import { ARMOUR } from "../../content/armour.ts";
import { ALL_DAMAGE, DAMAGE, type Damage } from "../../content/damage.ts";
import { CONDITIONS, type Condition } from "../../content/items.ts";
import { WEAPONS } from "../../content/weapons.ts";
import type { Colour } from "../../core/colour.ts";
import { type Line, span } from "../../core/spans.ts";
import { grouped, kilograms, percent } from "../../core/words.ts";
import type { ArmourFields, WeaponFields } from "../../records/schemas.ts";
import { LONGEST_NAME } from "../../world/names/name.ts";
import { plain } from "./page.ts";
import type { Column, Table } from "./table.ts";

type Gear = WeaponFields | ArmourFields;

/** Three letters each, and no more, let the armour table fit in 80 columns. */
const GUARD_HEADINGS: Readonly<Record<Damage, string>> = {
  cut: "cut",
  blunt: "blt",
  pierce: "prc",
  burn: "brn",
  shock: "shk",
  hymn: "hym",
};

const NOTHING: Line = [span("·", THEME.label)];

const VALUE: Column<Gear> = {
  heading: "value",
  width: 5,
  alignRight: true,
  cell: ({ value }) => [span(grouped(value), THEME.money)],
};

export const WEAPON_TABLE: Table<WeaponFields> = {
  columns: [
    nameColumn(WEAPONS, WEAPON_AFFIXES),
    { heading: "damage", width: 12, cell: damageCell },
    figure("aim", 6, ({ gun, accuracy = 1 }) => (gun ? `±${gun.spread}°` : percent(accuracy))),
    figure("range", 5, ({ gun }) => gun?.range),
    figure("mag", 3, ({ gun }) => gun?.magazine),
    figure("weight", 7, ({ grams }) => kilograms(grams)),
    VALUE,
  ],
  note: (weapon) => relicNote(weapon, WEAPONS[weapon.kind].name),
};

export const ARMOUR_TABLE: Table<ArmourFields> = {
  columns: [
    nameColumn(ARMOUR, ARMOUR_AFFIXES),
    { heading: "slot", width: 5, cell: ({ slot }) => plain(slot) },
    ...ALL_DAMAGE.map(guardColumn),
    figure("lasts", 5, ({ durability }) => durability),
    figure("kg", 4, ({ grams }) => kilograms(grams).replace(" kg", "")),
    VALUE,
  ],
  gutter: 1,
  note: (piece) => relicNote(piece, ARMOUR[piece.kind].name),
};

/** Wide enough for a relic's title, or for the longest affix on the longest kind. */
function nameColumn(kinds: Record<string, { name: string }>, affixes: object): Column<Gear> {
  const longest = (words: string[]) => Math.max(...words.map((word) => word.length));
  const kindNames = Object.values(kinds).map(({ name }) => name);
  const widestFine = longest(Object.keys(affixes)) + 1 + longest(kindNames);
  return {
    heading: "name",
    width: Math.max(LONGEST_NAME.artifact, widestFine),
    cell: ({ name, condition }) => [span(name, colourOf(condition))],
  };
}

function colourOf(condition: Condition): Colour {
  return condition === "plain" ? THEME.text : CONDITIONS[condition].colour;
}

function figure<Row>(
  heading: string,
  width: number,
  figureOf: (row: Row) => string | number | undefined,
): Column<Row> {
  const cell = (row: Row) => {
    const shown = figureOf(row);
    return shown === undefined ? NOTHING : plain(shown);
  };
  return { heading, width, alignRight: true, cell };
}

/** "3-7 cut", or "5×1-3 pierce" for five pellets. */
function damageCell({ damage, damageType, gun }: WeaponFields): Line {
  const pellets = gun && gun.pellets > 1 ? `${gun.pellets}×` : "";
  const amount = `${pellets}${damage.min}-${damage.max}`.padEnd(5);
  return [...plain(`${amount} `), span(damageType, DAMAGE[damageType].colour)];
}

function guardColumn(type: Damage): Column<ArmourFields> {
  const cell = ({ guards }: ArmourFields) =>
    guards[type] > 0 ? [span(String(guards[type]), DAMAGE[type].colour)] : NOTHING;
  return { heading: GUARD_HEADINGS[type], width: 3, alignRight: true, cell };
}

/** A relic's title doesn't say what it is. */
function relicNote({ condition, affixes }: Gear, kindName: string): string | undefined {
  return condition === "relic" ? `relic: ${[...affixes, kindName].join(" ")}` : undefined;
}
