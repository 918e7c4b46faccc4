import { bothSides, type Compartment, rectangle, type Yard } from "../yard.ts";

const SPONSON_LENGTH = 12;
const SPONSON_PITCH = 27;

/** An armoured wedge with a forked ram. Galleries down its flanks serve the guns in its sponsons. */
export function layFrigate(yard: Yard): void {
  const { dice, size } = yard;
  const beam = dice.int(7, 8);
  const gallery = beam + 2;
  const sponsons = size === 2 ? 3 : 2;
  const citadelAft = 14 + dice.int(20, 23) + (size === 2 ? 25 : 0);
  const citadelFore = citadelAft + 20;
  const neck = citadelFore + (size === 1 ? dice.int(22, 30) : 12);
  const ram = neck + 22;

  const engines = yard.engines(14, beam);
  const barracks = yard.section([14, citadelAft], beam);
  const citadel = yard.axial(dice.pick(["cargo-hold", "saloon"]), [citadelAft, citadelFore], beam);
  const galleries = yard.pair("corridor", [10, citadelFore - 2], [beam, gallery]);
  const bows = yard.section([citadelFore, neck], beam, 6);
  const bridge = yard.bridge(neck);

  yard.plateBothSides("fin", [
    [neck - 14, beam + 1],
    [neck + 6, 7],
    [ram, 3],
    [neck + 12, 2.5],
    [neck - 14, 2],
  ]);
  const guns: Compartment[] = [];
  for (let index = 0; index < sponsons; index++) {
    const west = 11 + index * SPONSON_PITCH;
    const east = west + SPONSON_LENGTH;
    guns.push(...yard.pair("gun-deck", [west, east], [gallery, gallery + 6], "round"));
    for (const out of [gallery + 3, gallery + 5]) {
      yard.plateBothSides("fin", rectangle([east, east + 9.5], [out - 0.5, out + 0.5]));
    }
  }
  yard.skin(
    [engines, ...barracks, citadel, ...galleries, ...bows, bridge],
    bothSides([[-2, gallery + 2]]),
  );
  for (const sponson of guns) yard.skin([sponson]);
  for (const x of [neck - 5, neck + 1]) {
    yard.plateBothSides("stripe", [
      [x, 0],
      [x + 3, 0],
      [x - 9, 12],
      [x - 12, 12],
    ]);
  }
}
