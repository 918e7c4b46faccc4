import { rectangle, type Yard } from "../yard.ts";

/** A dart: a hold amidships, rooms narrowing to the nose, and wings swept back or forward. */
export function layCourier(yard: Yard): void {
  const { dice, size } = yard;
  const beam = dice.int(8, 9) + size;
  const holdAft = 12 + dice.int(18, 21) + size * 7;
  const holdFore = holdAft + dice.pick([16, 18]) + size * 2;
  const neck = holdFore + 10 + size * 6;
  const tip = neck + 23 + size * 3;

  const engines = yard.engines(12, 5 + Math.min(size, 1));
  const waist = yard.section([12, holdAft], beam);
  const hold = yard.axial("cargo-hold", [holdAft, holdFore], beam - 1);
  const cabins = yard.section([holdFore, neck], 6 + Math.min(size, 1), 6);
  const bridge = yard.bridge(neck);

  const span = 16.5 + size * 2;
  const wingTip = dice.pick([-5, -2, 2, 7]);
  yard.plateBothSides("fin", [
    [holdFore, beam - 3],
    [wingTip + 11, span],
    [wingTip, span],
    [(wingTip + 18) / 2, beam + 2],
    [8, 4],
  ]);
  yard.plateBothSides("stripe", [
    [holdFore - 8, beam - 3],
    [wingTip + 7, span],
    [wingTip + 3, span],
    [holdFore - 14, beam - 3],
  ]);
  yard.plateBothSides("fin", rectangle([wingTip - 2, wingTip + 16], [span - 0.75, span + 0.25]));
  yard.skin([engines]);
  yard.skin([...waist, hold, ...cabins, bridge], [[tip, 0]]);
  yard.plate("stripe", rectangle([tip - 6, tip - 4], [-4, 4]));
}
