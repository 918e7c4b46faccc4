/** What a tour is, and the home that it sets out from. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { saveAll } from "../careers.ts";
import { configPath } from "../config.ts";
import { kittyBytes, mouseBytes } from "../harness-keys.ts";

/**
 * A screen to stop at: the name of its snapshot, the keys that lead there from the last stop, and
 * something that it says. Keys are parted by spaces, and `'text'` is pasted. `click:3,5` clicks on
 * that cell of the last stop's picture, so it can only come first.
 */
export type Stop = [name: string, keys: string, sign: string];

export interface Tour {
  /** Who is saved, the last played last. */
  saves(): object[];
  /** More lines for config.toml. */
  config?: string;
  /** Leaves any other files in the home, given the paths of the saves. */
  prepare?(home: string, saves: string[]): void;
  /** Undoes whatever `prepare` did to keep the game from saving. */
  mend?(home: string): void;
  /** The command line. Without one, the tour sets out from the title. */
  args?: string[];
  /** Added to the environment. */
  env?: Record<string, string>;
  stops: Stop[];
}

export const SIZES = [
  { width: 80, height: 24 },
  { width: 120, height: 40 },
];

/** The lines of config.toml for each way of showing the game. */
export const MODES = {
  picture: "",
  ascii: "ascii = true",
  words: "screen-reader = true",
};

export type Mode = keyof typeof MODES;

type Input = { key: string } | { pasted: string } | { click: { x: number; y: number } };

const CLICK = /^click:(\d+),(\d+)/;

const made = new WeakMap<Tour, object[]>();

/** Gives an empty home the tour's saves and settings. */
export function furnish(home: string, tour: Tour, mode: Mode) {
  if (!made.has(tour)) made.set(tour, tour.saves());
  const saves = saveAll(home, ...made.get(tour));
  tour.prepare?.(home, saves);
  mkdirSync(dirname(configPath(home)), { recursive: true });
  // A hint leaves by the clock, so only a newcomer's first, which no move follows, is kept.
  const hints = `hints = ${made.get(tour).length === 0}`;
  const lines = ["reduced-motion = true", hints, MODES[mode], tour.config ?? ""];
  writeFileSync(configPath(home), lines.join("\n"));
}

/** A screen reader is given no mouse, so a tour that clicks can't be taken in words. */
export function canTake({ stops }: Tour, mode: Mode) {
  return mode !== "words" || !stops.some(([, keys]) => CLICK.test(keys));
}

export function modesOf(tour: Tour): Mode[] {
  return Object.keys(MODES).filter((mode) => canTake(tour, mode));
}

export function inputsOf(keys: string): Input[] {
  return Array.from(keys.matchAll(/'([^']+)'|\S+/g), ([key, pasted]) => {
    if (pasted) return { pasted };
    const [, x, y] = CLICK.exec(key) ?? [];
    return x ? { click: { x: Number(x), y: Number(y) } } : { key };
  });
}

/** What a terminal sends for each of a stop's keys. */
export function strokesOf(keys: string) {
  return inputsOf(keys).map(({ key, pasted, click }) => {
    if (pasted) return `\x1b[200~${pasted}\x1b[201~`;
    if (click) return mouseBytes("click", click);
    return kittyBytes(key, "press") + kittyBytes(key, "release");
  });
}
