/** What must hold of every level. */
import { isOpenCode, TERRAIN } from "../../../src/content/vault/terrain.ts";
import { EIGHT_WAYS, plus } from "../../../src/core/geometry.ts";
import { setCode } from "../../../src/game/turns/rows.ts";
import { canCross, codeAt } from "../../../src/game/vault/ground.ts";
import { doom, levelAt, thingsOf, times } from "./levels.ts";

const PRIZE_DEPTH = 26;

/** Checks one game's levels, down to the Amulet and back, and returns its figures. */
export function surveyVault(seed) {
  const climb = { visit: 1, hasPrize: true, isDeepest: false };
  const levels = [
    ...times(PRIZE_DEPTH, (above) => levelAt(seed, above + 1)),
    ...times(PRIZE_DEPTH - 1, (climbed) => levelAt(seed, PRIZE_DEPTH - 1 - climbed, climb)),
  ];
  for (const level of levels) {
    const { depth } = level.place;
    const faults = faultsIn(level, doom);
    if (thingsOf(level, "prize").length !== Number(depth === PRIZE_DEPTH)) faults.push("one prize");
    if (faults.length > 0)
      throw new Error(`at depth ${depth}, these don't hold: ${faults.join(", ")}`);
  }
  return {
    levels: levels.length,
    mazes: levels.flatMap(({ rooms }) => rooms).filter(({ isMaze }) => isMaze).length,
    secrets: levels.flatMap(({ secrets }) => secrets).length,
    traps: levels.flatMap(({ traps }) => traps).length,
  };
}

export function faultsIn(level, pack) {
  const { width, height, start, stairs, things, creatures, traps, secrets } = level;
  const rows = [...level.rows];
  for (const secret of secrets) setCode(rows, secret, TERRAIN[secret.terrain]);
  const indexOf = ({ x, y }) => y * width + x;
  const reached = reachedFrom(level, rows, pack.rules.diagonals, indexOf);
  const placed = [start, ...stairs, ...things, ...creatures, ...traps];
  const checks = {
    "the right size": rows.length === height && rows.every((row) => row.length === width),
    "all connected, round the traps":
      reached.size + traps.length === [...rows.join("")].filter(isOpenCode).length,
    "stairs and things in reach": [...stairs, ...things].every((at) => reached.has(indexOf(at))),
    "one staircase": stairs.length === 1 && codeAt(rows, stairs[0]) === TERRAIN.stairs,
    "all on open ground": placed.every((at) => isOpenCode(codeAt(level.rows, at))),
    "one to a cell": new Set(placed.map(indexOf)).size === placed.length,
    "traps hidden on plain floor": traps.every(
      (trap) => !trap.isFound && codeAt(rows, trap) === TERRAIN.floor,
    ),
    "secrets shut": secrets.every((secret) => !isOpenCode(codeAt(level.rows, secret))),
    "all asleep": creatures.every(({ isAwake }) => !isAwake),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

/** By the game's own rule for a step, and never on to a trap. */
function reachedFrom({ start, traps }, rows, diagonals, indexOf) {
  const trapped = new Set(traps.map(indexOf));
  const reached = new Set([indexOf(start)]);
  const queue = [start];
  for (const cell of queue) {
    for (const step of EIGHT_WAYS) {
      const next = plus(cell, step);
      const index = indexOf(next);
      if (reached.has(index) || trapped.has(index)) continue;
      if (!canCross(rows, diagonals, cell, step)) continue;
      reached.add(index);
      queue.push(next);
    }
  }
  return reached;
}
