/** What must hold of every floor of every mine. */
import { cellsOf, inset, stepsBetween } from "../../../src/core/geometry.ts";
import { floorOf } from "../../../src/world/mine/floor.ts";

/** All 511, the shallowest first. */
export const PATHS = Array.from({ length: 511 }, (_, n) => (n + 1).toString(2).slice(1));

const waysFrom = ({ rows }, { x, y }) =>
  [rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1]].filter((code) => code !== "#");
const keyOf = ({ width }, { x, y }) => y * width + x;
const codeAt = ({ rows }, { x, y }) => rows[y][x];
const countOf = ({ rows }, code) => rows.join("").split(code).length - 1;
const weaponsOn = ({ items }) => items.filter(({ kind }) => kind === "weapon");

/** Walks four ways from the stairs up, and never on through a stair down. */
function isConnected(floor) {
  const cells = floor.rows.join("");
  const reached = new Set([keyOf(floor, floor.up)]);
  for (const at of reached) {
    if (cells[at] === ">") continue;
    for (const next of [at - 1, at + 1, at - floor.width, at + floor.width]) {
      if (cells[next] !== "#") reached.add(next);
    }
  }
  return reached.size === cells.length - countOf(floor, "#");
}

function doorsAreHung({ rows }) {
  return rows.every((row, y) =>
    [...row.matchAll(/\+/g)].every(({ index: x }) => {
      const walls = [row[x - 1], row[x + 1], rows[y - 1][x], rows[y + 1][x]].map(
        (c) => +(c === "#"),
      );
      return ["1100", "0011"].includes(walls.join(""));
    }),
  );
}

function roomIsWalled(floor, room) {
  const isFloor = (cell) => codeAt(floor, cell) === ".";
  const sidesFit = [room.width + 2, room.height + 2].every((side) => [5, 7, 9, 11].includes(side));
  const open = cellsOf(inset(room, -1)).filter(isFloor);
  return sidesFit && cellsOf(room).every(isFloor) && open.length === room.width * room.height;
}

function weaponSuits({ weapon, quality }, depth) {
  if (depth === 9) return weapon === "sword" && quality === 5;
  return quality >= Math.max(0, (depth >> 1) - 2) && quality <= depth >> 1;
}

function levelSuits({ level }, depth) {
  if (level === 10) return true;
  return level >= depth && level <= Math.min(2 * depth - 1, 9);
}

const INVARIANTS = {
  "is of its size, and walled round": ({ rows }, _, { width, height }) =>
    rows.length === height &&
    rows.every((row) => row.length === width && /^#[#.+<>]*#$/.test(row)) &&
    /^#+$/.test(rows[0] + rows.at(-1)),
  "is connected": isConnected,
  "has one stair up": (floor) => countOf(floor, "<") === 1 && codeAt(floor, floor.up) === "<",
  "has its stairs down": (floor, depth) =>
    countOf(floor, ">") === (depth < 9 ? 2 : 0) &&
    floor.down.map((stair) => codeAt(floor, stair)).join("") === (depth < 9 ? ">>" : ""),
  "keeps stairs and weapons in dead ends": (floor) =>
    [floor.up, ...floor.down, ...weaponsOn(floor)].every((at) => waysFrom(floor, at).length === 1),
  "has a boss only if it is a ninth": ({ monsters }, depth) =>
    monsters.filter(({ level }) => level === 10).length === (depth === 9 ? 1 : 0),
  "has weapons that suit its depth": (floor, depth) =>
    weaponsOn(floor).length > 0 && weaponsOn(floor).every((each) => weaponSuits(each, depth)),
  "has a guard by each weapon": (floor) => {
    const posts = new Set(floor.monsters.map((monster) => keyOf(floor, monster)));
    const near = [1, 2, floor.width, 2 * floor.width].flatMap((step) => [step, -step]);
    return weaponsOn(floor).every((at) => near.some((step) => posts.has(keyOf(floor, at) + step)));
  },
  "has monsters that suit its depth": ({ monsters }, depth) =>
    monsters.every((monster) => levelSuits(monster, depth)),
  "keeps monsters off the landing": ({ monsters, up }) =>
    monsters.every((monster) => stepsBetween(monster, up) > 2),
  "gives each thing a cell of bare floor": (floor) => {
    const things = [...floor.monsters, ...floor.items];
    const cells = new Set(things.map((thing) => keyOf(floor, thing)));
    return cells.size === things.length && things.every((at) => codeAt(floor, at) === ".");
  },
  "hangs each door between two walls": doorsAreHung,
  "walls each room": (floor) => floor.rooms.every((room) => roomIsWalled(floor, room)),
};

/** A line for each invariant that each of these floors breaks, and one if any two are alike. */
export function faultsInMine(mine, paths = PATHS) {
  const plans = new Set();
  const faults = paths.flatMap((path) => {
    const floor = floorOf(mine, path);
    plans.add(floor.rows.join(""));
    return Object.entries(INVARIANTS)
      .filter(([, holds]) => !holds(floor, path.length + 1, mine))
      .map(([name]) => `${mine.name}, path "${path}", fails: ${name}`);
  });
  return plans.size === paths.length ? faults : [...faults, `${mine.name} repeats a floor`];
}
