import { RNG, Map as RotMap } from "rot-js";
import type { Structure } from "../../src/content/dungeons.ts";
import { dungeonOf } from "../../src/world/dungeon/dungeon.ts";
import { type Finding, race } from "./bench.ts";

const WIDTH = 25;
const OURS = 3000;
const PEERS = 150;

/** The usual recipe for a cave: half full, and smoothed this many times. */
const GENERATIONS = 4;

function ours(structure: Structure): void {
  for (let id = 1; id <= OURS; id++) dungeonOf("1", id, { structure, width: WIDTH });
}

function digger(): void {
  RNG.setSeed(1);
  for (let made = 0; made < PEERS; made++) new RotMap.Digger(WIDTH, WIDTH).create(() => {});
}

function cellular(): void {
  RNG.setSeed(1);
  for (let made = 0; made < PEERS; made++) {
    const cave = new RotMap.Cellular(WIDTH, WIDTH).randomize(0.5);
    for (let generation = 0; generation < GENERATIONS; generation++) cave.create();
    cave.connect(() => {}, 1);
  }
}

export function benchDungeon(): Finding[] {
  const times = race({
    rooms: () => () => ours("rooms"),
    cavern: () => () => ours("cavern"),
    digger: () => digger,
    cellular: () => cellular,
  });
  return [
    compared("Rooms, 25x25", times.rooms, "Digger", times.digger, 8),
    compared("Caverns, 25x25", times.cavern, "Cellular with connect", times.cellular, 15),
  ];
}

function compared(
  what: string,
  own: number,
  peer: string,
  theirs: number,
  atLeast: number,
): Finding {
  const microseconds = (milliseconds: number) => `${(milliseconds * 1000).toFixed(1)} µs`;
  return {
    what,
    value: theirs / PEERS / (own / OURS),
    unit: "times as fast",
    detail: `${microseconds(own / OURS)}; rot.js's ${peer}, ${microseconds(theirs / PEERS)}`,
    target: { atLeast },
  };
}
