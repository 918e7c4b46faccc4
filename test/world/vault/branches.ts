/** Levels of the downfall pack and of branches made to order, and what must hold of them all. */
import { DOWNFALL } from "../../../src/content/packs/packs.ts";
import { isWayCode, TERRAIN } from "../../../src/content/vault/terrain.ts";
import { FOUR_WAYS } from "../../../src/core/geometry.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { setCode } from "../../../src/game/turns/rows.ts";
import { codeAt } from "../../../src/game/vault/ground.ts";
import { loadPack } from "../pack/small-pack.ts";
import { levelAt } from "./levels.ts";

export const downfall = loadPack(DOWNFALL);

export function levelIn(branch, depth, seed = 1, order = {}) {
  return levelAt(seed, depth, { pack: downfall, place: { branch, depth }, ...order });
}

/** Downfall, but for some fields of its main dungeon and some of its rules. */
export function dungeonWith(fields, rules = {}) {
  return {
    ...downfall,
    rules: { ...downfall.rules, ...rules },
    branches: downfall.branches.map((each) => (each.id === "d" ? { ...each, ...fields } : each)),
  };
}

export function countOf({ rows }, terrain) {
  return rows.join("").split(TERRAIN[terrain]).length - 1;
}

/** Straight steps suit either diagonal rule. They pass doors and secrets, but no trap or lava. */
export function stepsFrom(level, from) {
  const rows = [...level.rows];
  for (const secret of level.secrets) setCode(rows, secret, TERRAIN.passage);
  for (const trap of level.traps) setCode(rows, trap, TERRAIN.rock);
  const isOpen = (x, y) => isWayCode(codeAt(rows, { x, y }));
  return new DistanceMap(level, from, { ways: FOUR_WAYS, isOpen });
}

export function flawsIn(level) {
  const { width, height, rows, start, stairs, things, creatures, traps } = level;
  const steps = stepsFrom(level, start);
  const trapped = new Set(traps.map(({ x, y }) => y * width + x));
  const isCutOff = (code, index) =>
    isWayCode(code) &&
    !trapped.has(index) &&
    steps.at({ x: index % width, y: Math.floor(index / width) }) === Infinity;
  const placed = [start, ...stairs, ...things, ...creatures, ...traps];
  const checks = {
    "the right size": rows.length === height && rows.every((row) => row.length === width),
    "all connected": ![...rows.join("")].some(isCutOff),
    "stairs in reach": stairs.every((stair) => steps.at(stair) < Infinity),
    "all on open ground": placed.every((at) => isWayCode(codeAt(rows, at))),
    "one to a cell": new Set(placed.map(({ x, y }) => y * width + x)).size === placed.length,
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}
