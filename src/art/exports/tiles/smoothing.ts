import { SIDE } from "./sprite.ts";

/**
 * Enlarges one of the game's half-block pictures, two pixels to a cell, and turns its stairs into
 * slopes: each pixel here takes whichever value the four around it most agree on.
 */
export function smoothed<Value>(
  halfAt: (x: number, y: number) => Value,
): (x: number, y: number) => Value {
  return (x, y) => {
    const [across, down] = [(x + 0.5) / SIDE - 0.5, ((y + 0.5) * 2) / SIDE - 0.5];
    const votes = new Map<Value, number>();
    let [winner, most] = [halfAt(Math.round(across), Math.round(down)), 0];
    for (const column of [Math.floor(across), Math.floor(across) + 1]) {
      for (const row of [Math.floor(down), Math.floor(down) + 1]) {
        const value = halfAt(column, row);
        const weight = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
        const total = (votes.get(value) ?? 0) + weight;
        votes.set(value, total);
        if (total > most) [winner, most] = [value, total];
      }
    }
    return winner;
  };
}
