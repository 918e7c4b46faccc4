import { cellsOf, DIRECTIONS } from "../../../src/core/geometry.ts";
import { minesDugBy } from "../../../src/game/mines/mines.ts";

const SIZE = { width: 40, height: 40 };
const KEYS = {
  h: { type: "step", step: DIRECTIONS.west },
  j: { type: "step", step: DIRECTIONS.south },
  k: { type: "step", step: DIRECTIONS.north },
  l: { type: "step", step: DIRECTIONS.east },
  ".": { type: "wait" },
  d: { type: "drink" },
  r: { type: "rest" },
  e: { type: "eat" },
  Q: { type: "giveUp" },
  1: { type: "wield", weapon: "sword" },
  2: { type: "wield", weapon: "axe" },
  3: { type: "wield", weapon: "spear" },
  4: { type: "wield", weapon: "warhammer" },
};
const ITEMS = {
  "!": { kind: "potion" },
  "*": { kind: "mushroom" },
  "/": { kind: "weapon", weapon: "sword", quality: 1 },
  P: { kind: "weapon", weapon: "axe", quality: 0 },
};

/** `@` is where you arrive, as `<` is; a digit is a demon of that level, and `E` the boss. */
function floorFrom(picture, path) {
  const lines = picture.trim().split(/\s*\n\s*/);
  const codeAt = ({ x, y }) => lines[y]?.[x] ?? "#";
  const cells = cellsOf({ x: 0, y: 0, ...SIZE });
  const find = (codes) => cells.filter((cell) => codes.includes(codeAt(cell)));
  return {
    ...SIZE,
    path,
    rows: Array.from({ length: SIZE.height }, (_, y) =>
      (lines[y] ?? "").replace(/[^#+<>]/g, ".").padEnd(SIZE.width, "#"),
    ),
    rooms: [],
    up: find("@<")[0],
    down: find(">"),
    monsters: find("123456789E").map((cell) => ({ ...cell, level: Number(codeAt(cell)) || 10 })),
    items: find("!*/P").map((cell) => ({ ...cell, ...ITEMS[codeAt(cell)] })),
  };
}

/** A game on drawn floors: one picture, or one for each path. */
export class Dig {
  readonly game;
  readonly state;

  constructor(pictures, hero = {}, setup = {}) {
    const byPath = typeof pictures === "string" ? { "": pictures } : pictures;
    this.game = minesDugBy((_, path) => floorFrom(byPath[path], path));
    const mine = { name: "Test", ...SIZE };
    this.state = this.game.begin({ mine, name: "Ada", seed: "1", attempt: 1, maps: {}, ...setup });
    Object.assign(this.state.hero, hero);
  }

  get view() {
    return this.game.viewOf(this.state);
  }

  get hero() {
    return this.view.hero;
  }

  /** The events of some keys: `hjkl.dre1234`, and `Q` to give up. */
  press(keys) {
    return [...keys].flatMap((key) => this.game.play(this.state, KEYS[key]));
  }

  travel(tripWith) {
    const trip = tripWith(() => this.view);
    let next = trip.next();
    while (!next.done) next = trip.next(this.game.play(this.state, next.value));
    return next.value;
  }

  /** A row of the view, with you and the demons on it. */
  row(y) {
    const { rows, demons, hero } = this.view;
    const codes = [...rows[y]];
    for (const demon of demons) if (demon.y === y) codes[demon.x] = demon.level % 10 || "E";
    if (hero.y === y) codes[hero.x] = "@";
    return codes.join("").trimEnd();
  }
}

export const holding = (weapon, quality) => ({ wielded: weapon, weapons: { [weapon]: quality } });
export const VETERAN = { level: 10, health: 366, xp: 7422 };

/** What comes of something with each of many seeds. */
export function overSeeds(count, play) {
  return Array.from({ length: count }, (_, seed) => play({ seed: String(seed) }));
}

/** A game that has just come down to a drawn floor at some depth. */
export function atDepth(depth, picture, hero = {}, setup = {}) {
  const above = Array.from({ length: depth - 1 }, (_, steps) => ["0".repeat(steps), "####\n#@>#"]);
  const floors = { ...Object.fromEntries(above), ["0".repeat(depth - 1)]: picture };
  const dig = new Dig(floors, hero, setup);
  dig.press("l".repeat(depth - 1));
  return dig;
}
