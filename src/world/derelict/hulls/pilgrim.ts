import { bothSides, rectangle, ring, SIDES, type Side, type Yard } from "../yard.ts";

const NAVE_BEAM = 7;

/** A cross with a halo: cells down the shaft, a nave at the crossing, a shrine in each arm. */
export function layPilgrim(yard: Yard): void {
  const { dice, size } = yard;
  const naveAft = 11 + dice.int(22, 25) + size * 11;
  const naveFore = naveAft + 24 + size * 2;
  const crossing = (naveAft + naveFore) / 2;
  const neck = naveFore + (size === 0 ? 3 : 12);
  const armEnd = size === 2 ? 19 : 14 + 2 * size;

  const engines = yard.engines(11, 4 + Math.min(size, 1));
  const shaft = yard.section([11, naveAft], 7);
  const nave = yard.axial("nave", [naveAft, naveFore], NAVE_BEAM);
  const head = size === 0 ? [yard.spine([naveFore, neck])] : yard.section([naveFore, neck], 7);
  const bridge = yard.bridge(neck);

  const halo = 2 * armEnd + 1;
  yard.plate("fin", ring(crossing, halo - 4, halo));
  yard.plate("stripe", ring(crossing, halo - 2.6, halo - 1.4));
  yard.plateBothSides("fin", [
    [16, 5],
    [0, 11],
    [-3, 11],
    [2, 4],
  ]);
  const chapelSide = dice.pick(SIDES);
  for (const side of SIDES) layArm(yard, crossing, armEnd, side, side === chapelSide);
  yard.skin([engines, ...shaft]);
  yard.skin([nave, ...head, bridge], bothSides([[neck + 18, 0.2]]));
  yard.plate("stripe", rectangle([13.5, 16.5], [-9, 9]));
}

function layArm(yard: Yard, crossing: number, end: number, side: Side, hasChapel: boolean): void {
  const along = [crossing - 8, crossing + 8] as const;
  const shrineAt = yard.size === 2 ? NAVE_BEAM + 5 : NAVE_BEAM;
  const rooms = [
    yard.room(hasChapel ? "chapel" : "reliquary", along, [shrineAt, end], side, "round"),
  ];
  if (shrineAt > NAVE_BEAM) rooms.push(yard.room("spare", along, [NAVE_BEAM, shrineAt], side));
  yard.skin(rooms, [[crossing, (end + 3) * side]]);
}
