import { sumOf } from "../../../core/numbers.ts";
import { SIDE } from "./sprite.ts";

/**
 * Enlarges one of the game's half-block pictures, two pixels to a cell, and turns its stairs into
 * slopes: each pixel here takes whichever value the four around it most agree on.
 */
export function smoothed<Value>(
  halfAt: (x: number, y: number) => Value | undefined,
): (x: number, y: number) => Value | undefined {
  return (x, y) => {
    const [across, down] = [(x + 0.5) / SIDE - 0.5, ((y + 0.5) * 2) / SIDE - 0.5];
    const [left, top] = [Math.floor(across), Math.floor(down)];
    const voteOf = (column: number, row: number) => ({
      value: halfAt(column, row),
      weight: (1 - Math.abs(across - column)) * (1 - Math.abs(down - row)),
    });
    const votes = [
      voteOf(left, top),
      voteOf(left + 1, top),
      voteOf(left, top + 1),
      voteOf(left + 1, top + 1),
    ];
    const supportFor = (wanted: Value | undefined) =>
      sumOf(votes, ({ value, weight }) => (value === wanted ? weight : 0));
    if (supportFor(undefined) > 0.5) return undefined;
    let winner: Value | undefined;
    for (const { value } of votes) {
      if (value === undefined || value === winner) continue;
      if (winner === undefined || supportFor(value) > supportFor(winner)) winner = value;
    }
    return winner;
  };
}
