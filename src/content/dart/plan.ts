/** The inside of your own ship, nose to the east. `fittings.ts` says what each character is. */
import type { Box, Point, Size } from "../../core/geometry.ts";
import { tableOf } from "../../core/tables.ts";

/** The whole ship, from its wing tips to its nose. */
export const DART_SIZE: Size = { width: 89, height: 35 };

/** Where the first character of the plan is. */
export const PLAN_ORIGIN: Point = { x: 9, y: 5 };

export const PLAN: readonly string[] = [
  "################",
  "#===P::FFFFFFFF#",
  "#%%%:::::::::::#",
  "#%E%%==P::::::g#",
  "#%%%:::::::::::#",
  "#===P::::::::oo#",
  "###########+########################################",
  "         #...BBBBBBBBBBBBBBBBBBBBB#SSSSSSSSAA..bbbp#",
  "         #........................#................#",
  "         #...BBBBBBBBBBBBBBBBBBBBB#K..rrrrrrrr.....#########|",
  "     #####........................#K..rrrrrrrr.TTlV#JJ..NNN.|||||",
  "     #UU::.----------------------.########+#########..........DD|",
  "     0::::........................+................+.........hDD|",
  "     #UU::.----------------------.########+#########..........DD|",
  "     #####........................#uu..........YYGY#H...RRR.|||||",
  "         #...BBBBBBBBBBBBBBBBBBBBB#................#########|",
  "         #........................#................#",
  "         #...BBBBBBBBBBBBBBBBBBBBB#MMMMMMMMM..CCCqm#",
  "###########+########################################",
  "#===P::::::::oo#",
  "#%%%:::::::::::#",
  "#%E%%==P::::::L#",
  "#%%%:::::::::::#",
  "#===P:::WWWWW::#",
  "################",
];

interface CabinEntry {
  name: string;
  floor: Box;
  /** Lettered in a wall, centred on this cell. */
  label?: Point & { text: string };
  /** The lamps overhead. */
  lamps: readonly Point[];
}

export const CABINS = tableOf<CabinEntry>()({
  cockpit: {
    name: "cockpit",
    floor: { x: 61, y: 15, width: 12, height: 5 },
    label: { x: 65, y: 14, text: " cockpit" },
    lamps: [{ x: 63, y: 17 }],
  },
  corridor: {
    name: "corridor",
    floor: { x: 44, y: 17, width: 16, height: 1 },
    lamps: [
      { x: 46, y: 17 },
      { x: 57, y: 17 },
    ],
  },
  quarters: {
    name: "crew quarters",
    floor: { x: 44, y: 12, width: 16, height: 4 },
    label: { x: 52, y: 11, text: " quarters " },
    lamps: [{ x: 49, y: 13 }],
  },
  "med-bay": {
    name: "med-bay",
    floor: { x: 44, y: 19, width: 16, height: 4 },
    label: { x: 52, y: 23, text: " med-bay " },
    lamps: [{ x: 49, y: 20 }],
  },
  hold: {
    name: "hold",
    floor: { x: 19, y: 12, width: 24, height: 11 },
    label: { x: 33, y: 11, text: " hold " },
    lamps: [
      { x: 25, y: 17 },
      { x: 36, y: 17 },
    ],
  },
  lock: { name: "airlock", floor: { x: 15, y: 16, width: 4, height: 3 }, lamps: [] },
  port: {
    name: "port engine",
    floor: { x: 10, y: 6, width: 14, height: 5 },
    label: { x: 17, y: 5, text: " engine " },
    lamps: [{ x: 20, y: 8 }],
  },
  starboard: {
    name: "starboard engine",
    floor: { x: 10, y: 24, width: 14, height: 5 },
    label: { x: 17, y: 29, text: " engine " },
    lamps: [{ x: 20, y: 26 }],
  },
});

export type Cabin = keyof typeof CABINS;

export const BIN_WIDTH = 3;

/** The left end of each bin, in the order that they are fitted: eight, then four to a rack. */
export const BIN_SLOTS: readonly Point[] = [
  ...[14, 20, 12, 22].flatMap((y) => [23, 27, 31, 35].map((x) => ({ x, y }))),
  ...[14, 20, 12, 22].map((y) => ({ x: 39, y })),
];
