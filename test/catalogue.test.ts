/**
 * Pins what a few seeds yield. If a change is meant to alter that, write the catalogue again and read
 * the difference: UPDATE_CATALOGUE=1 scripts/test catalogue
 */
import { expect, test } from "bun:test";
import { NAME_KINDS } from "../src/content/names/tongue.ts";
import { ALL_PEOPLES } from "../src/content/peoples.ts";
import { orrery } from "./e2e/cli-shell.ts";
import { vaultPage } from "./world/vault/catalogue.ts";

const CATALOGUE = Bun.file(new URL("catalogue.txt", import.meta.url));

/** How space is drawn is no promise. What the tables under the drawing say of it is. */
const SPACE_MAP = /\n\n.*?\n\n(?=Peoples\n|Places {2})/s;

/** Nor is how a city is drawn. Its tables are pinned, and its whole record by a checksum. */
const TOWN_MAP = /\n\n.*?\n\n(?=Quarters {2})/s;
const TOWN_RECORD = /^\{"n":\d+,"place":.*$/gm;

/** Nor how the signs are. */
const SIGN_FIGURES = /(?<=events? in \d+ days\n).*?\n(?=Signs {2})/s;

function abridged(out) {
  return out
    .replace(SIGN_FIGURES, "\n")
    .replace(SPACE_MAP, "\n\n")
    .replace(TOWN_MAP, "\n\n")
    .replace(
      TOWN_RECORD,
      (record) => `${JSON.parse(record).name}: CRC-32 ${Bun.hash.crc32(record)}`,
    );
}

const CALLS = [
  ...ALL_PEOPLES.flatMap((people) =>
    NAME_KINDS.map((kind) => `names --seed 1312 --culture ${people} --kind ${kind} -n 4`),
  ),
  ...["1312", "orrery", "18446744073709551615"].flatMap((seed) => [
    `names --seed ${seed} -n 8`,
    `weapons --seed ${seed} -n 12`,
    `armour --seed ${seed} -n 12`,
    `ship --seed ${seed}`,
  ]),
  "ship --seed 1312 -n 2..3",
  "ship --seed 1312 -n 20",
  "weapons --seed 1312 -n 4 --condition relic -f jsonl",
  "armour --seed 1312 -n 4 --condition relic -f jsonl",
  "ship --seed 1312 -f jsonl",
  "galaxy --seed 1312",
  ...[1, 5, 6, 9, 10, 18].map((n) => `system --seed 1312 -n ${n}`),
  "system --seed orrery -n 40 --day 1000000",
  "system --seed 18446744073709551615 -n 80 --day 12.5 -f jsonl",
  "galaxy --seed orrery -f jsonl",
  "ship --seed 1312 --wreck w1-4a",
  "town --seed 1312",
  "town --seed 1312 --place p4a --day 90",
  "town --seed orrery -n 1..12 --inside -f jsonl",
  "sky --seed 1312 --days 40",
  "sky --seed orrery -n 40 --day 1000000 --days 20 -f jsonl",
  "dungeon --seed 1312 -n 1..4",
  "dungeon --seed orrery -n 1..6 -f jsonl",
  "dungeon --seed 18446744073709551615 -n 4294967296 -f jsonl",
  "mine --name Moria",
  "mine --name Moria --path 01101001",
  "mine --name Khazad-dûm --size 25x24 --path 0110 -f jsonl",
];

test("seeds yield what the catalogue says", async () => {
  const pages = [];
  for (const call of CALLS) {
    const { out, err } = await orrery(call);
    expect(err).toBe("");
    pages.push(`$ orrery ${call}\n${abridged(out)}`);
  }
  pages.push(vaultPage("1312", 26));
  const catalogue = pages.join("\n");
  if (process.env.UPDATE_CATALOGUE) await Bun.write(CATALOGUE, catalogue);
  expect(catalogue).toBe(await CATALOGUE.text());
}, 60_000);
