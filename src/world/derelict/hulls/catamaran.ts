import { rectangle, SIDES, SPINE, type Yard } from "../yard.ts";

const FLOAT_NEAR = 9;
const FLOAT_WALK = 11;

/** Two long working hulls, strutted to a slim one that carries the engines and the bridge. */
export function layCatamaran(yard: Yard): void {
  const { dice, size } = yard;
  const far = FLOAT_WALK + 5 + Math.min(size, 1);
  const hallAft = dice.int(25, 28) + size * 6;
  const hallFore = hallAft + 18 + size * 2;
  const neck = hallFore + dice.int(14, 16) + size * 6;
  const floats = [dice.int(6, 10), neck - 2] as const;

  const engines = yard.engines(12, 4);
  const spines = [yard.spine([12, hallAft]), yard.spine([hallFore, neck])];
  const hall = yard.axial(
    dice.pick(["cargo-hold", "machine-shop"]),
    [hallAft, hallFore],
    5,
    "round",
  );
  const bridge = yard.bridge(neck);
  for (const west of [17, neck - 9]) {
    yard.pair("corridor", [west, west + 4], [SPINE, FLOAT_NEAR]);
    yard.plate("fin", rectangle([west - 1.5, west + 5.5], [-FLOAT_NEAR, FLOAT_NEAR]));
  }

  yard.skin(spines);
  yard.skin([engines]);
  yard.skin([hall]);
  yard.skin([bridge], [[neck + 16, 0]]);
  const prow = neck + dice.int(16, 22);
  for (const side of SIDES) {
    const walk = yard.room("corridor", floats, [FLOAT_NEAR, FLOAT_WALK], side);
    const rooms = yard.row(floats, [FLOAT_WALK, far], side);
    yard.nozzle(floats[0] - 2, (side * (FLOAT_NEAR + far)) / 2, 3);
    yard.skin([walk, ...rooms], [[prow, side * (FLOAT_NEAR - 0.5)]]);
  }
  yard.plateBothSides("stripe", [
    [neck + 2, FLOAT_NEAR - 2],
    [neck + 6, FLOAT_NEAR - 2],
    [neck + 2, far + 2],
    [neck - 2, far + 2],
  ]);
}
