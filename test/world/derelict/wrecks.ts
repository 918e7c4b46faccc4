import { cellsOf, contains } from "../../../src/core/geometry.ts";
import { generateDerelict } from "../../../src/world/derelict/generate.ts";

const made = [];

/** The wrecks of the first `count` seeds, made once for all the tests that read them. */
export function wrecks(count = 1000) {
  while (made.length < count) {
    const seed = String(made.length);
    made.push({ seed, ...generateDerelict(seed, "wreck") });
  }
  return made.slice(0, count);
}

/** The first few seeds whose wrecks break a rule. */
export function breaking(holds) {
  return wrecks()
    .filter((wreck) => !holds(wreck))
    .slice(0, 5)
    .map(({ seed, hull }) => `${seed} (${hull})`);
}

export const everyCell = ({ deck }) =>
  cellsOf({ x: 0, y: 0, width: deck.width, height: deck.height });
export const roomAt = ({ rooms }, cell) => rooms.find((room) => contains(room, cell));
export const roomOf = ({ rooms }, kind) => rooms.find((room) => room.kind === kind);
