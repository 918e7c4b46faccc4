/** The generators' entries in the command table. */
import { ALL_ARMOUR } from "../../content/armour.ts";
import { ALL_CONDITIONS } from "../../content/items.ts";
import { NAME_KINDS } from "../../content/names/tongue.ts";
import { ALL_PEOPLES } from "../../content/peoples.ts";
import { ALL_WEAPONS } from "../../content/weapons.ts";
import type { Command } from "../command.ts";
import { PICTURE_FORMATS, TILE_MAP_FORMATS } from "../formats/formats.ts";
import { generatorCommand } from "../generator.ts";
import { COUNT_OPTION, DAY_OPTION, DAYS_OPTION, indicesOption } from "../number-options.ts";
import { choiceOption, switchOption } from "../options.ts";
import { FROM_OPTION, IDS_OPTION } from "./dungeon-options.ts";
import { MINE_NAME_OPTION, MINE_PATH_OPTION, MINE_SIZE_OPTION } from "./mine-options.ts";
import { PLACE_OPTION, TIP_OFFS_OPTION, WRECK_OPTION } from "./space-options.ts";

const SYSTEMS_OPTION = indicesOption("which system, as galaxy numbers them");

function gearOptions<Kind extends string>(kinds: readonly Kind[]) {
  return {
    count: COUNT_OPTION,
    kind: choiceOption("--kind <kind>", "only {}", kinds),
    condition: choiceOption("--condition <condition>", "only {}", ALL_CONDITIONS),
  };
}

export const GENERATORS: readonly Command[] = [
  generatorCommand({
    name: "names",
    summary: "Names of people, ships, places, stars and artifacts",
    options: {
      count: COUNT_OPTION,
      culture: choiceOption("--culture <culture>", "{} (default: a mix)", ALL_PEOPLES),
      kind: choiceOption("--kind <kind>", "{} (default: person)", NAME_KINDS),
      unique: switchOption("--unique", "never repeat a name within a seed"),
    },
    examples: [
      { call: "names --culture qaari -n 40", about: "Forty Qaari" },
      { call: "names --kind ship --unique -n 500 > fleet.txt", about: "A fleet, no two alike" },
      { call: "names -n 10000 -o names.csv", about: "For a spreadsheet" },
      { call: "names --seeds 1..100 -n 1", about: "One name from each of a hundred seeds" },
    ],
    load: async () => (await import("./names.ts")).namesSource,
  }),
  generatorCommand({
    name: "weapons",
    summary: "Weapons, as they are found aboard wrecks",
    options: gearOptions(ALL_WEAPONS),
    examples: [
      { call: "weapons --condition relic -n 5", about: "Five named relics" },
      { call: "weapons -n 100 --json | jq 'max_by(.value)'", about: "The best of a hundred" },
    ],
    load: async () => (await import("./gear.ts")).weaponsSource,
  }),
  generatorCommand({
    name: "armour",
    aliases: ["armor"],
    summary: "Armour, as it is found aboard wrecks",
    options: gearOptions(ALL_ARMOUR),
    examples: [
      {
        call: 'armour --seed "the rack" --condition fine',
        about: "The same fine pieces each time",
      },
      { call: "armour -f jsonl | jq -c 'select(.guards.burn > 0)'", about: "What stops a burn" },
    ],
    load: async () => (await import("./gear.ts")).armourSource,
  }),
  generatorCommand({
    name: "ship",
    summary: "A derelict, with its map, monsters, loot and logs",
    options: { indices: TIP_OFFS_OPTION, wreck: WRECK_OPTION },
    formats: TILE_MAP_FORMATS,
    lists: ["items", "monsters", "rooms", "ships"],
    playersList: "rooms",
    examples: [
      { call: "ship --seed 1312 -n 2", about: "The second wreck you would board in universe 1312" },
      { call: "ship --seed 1312 --wreck w1-4a", about: "A wreck that `system` lists" },
      { call: "ship --seed 1312 --player -o wreck.uvtt", about: "For a virtual tabletop" },
      { call: "ship --seed 1312 -n 1..3 -o 'wreck-{n}.svg'", about: "A picture of each" },
      { call: "ship --json | jq -r '.map.rows[]'", about: "Only the terrain, in ASCII" },
      { call: "ship --seeds 1..50 | jq -r '.seed + \" \" + .hull'", about: "Look through seeds" },
    ],
    load: async () => (await import("./ship.ts")).shipSource,
  }),
  generatorCommand({
    name: "galaxy",
    summary: "The star map: every system, its lanes and who holds it",
    options: {},
    formats: [...PICTURE_FORMATS, "dot"],
    lists: ["systems", "lanes"],
    examples: [
      { call: "galaxy --seed 1312", about: "The map of universe 1312" },
      { call: "galaxy --seed 1312 -o galaxy.svg", about: "The same, to print" },
      {
        call: `galaxy --json | jq '.systems[] | select(.kind == "seat")'`,
        about: "The four seats",
      },
    ],
    load: async () => (await import("./galaxy.ts")).galaxySource,
  }),
  generatorCommand({
    name: "system",
    summary: "A star system on a day: its worlds, their surveys, and the wrecks calling",
    options: { indices: SYSTEMS_OPTION, day: DAY_OPTION },
    formats: PICTURE_FORMATS,
    lists: ["places", "wrecks", "systems"],
    examples: [
      { call: "system --seed 1312 -n 7", about: "The seventh system of universe 1312" },
      { call: "system --seed 1312 --day 365.25", about: "The first, a year on" },
      {
        call: "system -n 1..80 -f jsonl | jq -r '.places[].city // empty'",
        about: "The cities of eighty systems",
      },
    ],
    load: async () => (await import("./system.ts")).systemSource,
  }),
  generatorCommand({
    name: "town",
    summary:
      "A city, with its map, quarters and buildings. A list leaves out systems that have none",
    options: {
      indices: SYSTEMS_OPTION,
      place: PLACE_OPTION,
      day: DAY_OPTION,
      inside: switchOption(
        "--inside",
        "in text and JSON, add an interior for every kind of building",
      ),
    },
    formats: TILE_MAP_FORMATS,
    lists: ["buildings", "quarters", "towns"],
    examples: [
      { call: "town --seed 1312", about: "The capital of the first system of universe 1312" },
      {
        call: "town --seed 1312 --place p4a --day 90",
        about: "Its moon's town, in that day's weather",
      },
      { call: "town --seed 1312 -o town.tmx", about: "A map for Tiled" },
      {
        call: "town --inside --color always | less -RS",
        about: "Streets and rooms, to scroll about in",
      },
      {
        call: `town -n 1..20 -f jsonl | jq -r '.buildings[] | select(.kind == "tavern").name'`,
        about: "The taverns of twenty systems' capitals",
      },
    ],
    load: async () => (await import("./town.ts")).townSource,
  }),
  generatorCommand({
    name: "sky",
    summary: "A system's almanac: its signs, what is coming, and how each people reads it",
    options: { indices: SYSTEMS_OPTION, day: DAY_OPTION, days: DAYS_OPTION },
    formats: PICTURE_FORMATS,
    lists: ["events", "signs"],
    examples: [
      { call: "sky --seed 1312", about: "The first 120 days in the first system of universe 1312" },
      {
        call: "sky --seed 1312 -n 7 --day 90 --days 30",
        about: "The seventh system's fourth month",
      },
      { call: "sky --seed 1312 -o zodiac.svg", about: "The zodiac and its events, to print" },
      { call: "sky --days 365 -o almanac.csv", about: "A year, for a spreadsheet" },
      { call: "sky --json | jq -r '.events[].readings.qaari'", about: "What the Qaari make of it" },
    ],
    load: async () => (await import("./sky.ts")).skySource,
  }),
  generatorCommand({
    name: "dungeon",
    summary: "A small square dungeon of rooms or caverns; or anyone's, from its layout",
    options: { ids: IDS_OPTION, from: FROM_OPTION },
    formats: [...TILE_MAP_FORMATS, "layout"],
    examples: [
      { call: "dungeon --seed 1312 -n 7", about: "The seventh dungeon of universe 1312" },
      { call: "dungeon --seed 1312 --player -o map.svg", about: "Pixel art, without the secrets" },
      { call: "dungeon -n 1..100 -f layout > maps.txt", about: "A hundred layouts, one a line" },
      {
        call: "dungeon -n 1..5 -f layout | orrery dungeon --from - -f csv",
        about: "Count the doors and floors of any layouts",
      },
    ],
    load: async () => (await import("./dungeon.ts")).dungeonSource,
  }),
  generatorCommand({
    name: "mine",
    summary: "One of the 511 floors of a mine, with its monsters and weapons",
    options: { name: MINE_NAME_OPTION, size: MINE_SIZE_OPTION, path: MINE_PATH_OPTION },
    goesBy: "--name",
    formats: TILE_MAP_FORMATS,
    lists: ["items", "monsters", "rooms", "mines"],
    playersList: "rooms",
    examples: [
      { call: "mine --name Moria", about: "The first floor of Moria" },
      { call: "mine --name Moria --path 01101001", about: "A ninth floor, with the boss" },
      { call: "mine --name Moria --size 60x30 -o floor.png", about: "A picture of a wider mine" },
      { call: "mine --player -o floor.uvtt", about: "A made-up mine, for a virtual tabletop" },
    ],
    load: async () => (await import("./mine.ts")).mineSource,
  }),
];
