import { tipOffDerelict } from "../../../src/world/derelict/generate.ts";
import { dungeonOf } from "../../../src/world/dungeon/dungeon.ts";
import { floorOf } from "../../../src/world/mine/floor.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { townOf } from "../../../src/world/town/town.ts";
import { weatherOf } from "../../../src/world/town/weather.ts";

export const OPTIONS = { caption: "a test", cellSize: undefined, isForPlayers: false };

/** Makes each kind of subject from a seed. */
export const SUBJECTS = {
  ship: (seed) => ({ kind: "ship", derelict: tipOffDerelict(seed, Number(seed)) }),
  town(seed) {
    const system = systemOf(seed, 1);
    const place = system.places.find(({ city }) => city !== null);
    return { kind: "town", town: townOf(system, place), weather: weatherOf(system, place, 0) };
  },
  galaxy: (seed) => ({ kind: "galaxy", galaxy: galaxyOf(seed) }),
  system: (seed) => ({ kind: "system", system: systemOf(seed, 1), day: 0 }),
  sky: (seed) => ({ kind: "sky", system: systemOf(seed, 1), day: 0, days: 120 }),
  dungeon: (seed) => ({ kind: "dungeon", dungeon: dungeonOf(seed, 1) }),
  mine: (name) => ({ kind: "mine", mine: mineOf(name), floor: floorOf(mineOf(name), "0110") }),
};

export function sizeOf(svg) {
  const [, width, height] = svg.match(/<svg [^>]*? width="(\d+)" height="(\d+)"/);
  return { width: Number(width), height: Number(height) };
}

/** The share of a decoded PNG that isn't its commonest colour. Words alone come to a few hundredths. */
export function inkedShare({ data, channels, width, height }) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += channels) {
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return 1 - counts.values().reduce((a, b) => Math.max(a, b)) / (width * height);
}
