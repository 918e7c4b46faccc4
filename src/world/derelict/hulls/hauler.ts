import { type Compartment, rectangle, SPINE, type Span, type Yard } from "../yard.ts";

const POD_GAP = 8;
const POD_NEAR = 7;

/** A bare spine hung with cargo pods, between an engine block and a blunt cab. */
export function layHauler(yard: Yard): void {
  const { dice, size } = yard;
  const podLength = 12 + 2 * size + (size === 2 ? 2 : 0);
  const podFar = size === 0 ? 15 : dice.pick([15, 17]);
  const pods = 2 + Math.min(size, 1);
  const cabAft = 15 + pods * (podLength + POD_GAP) - 3;
  const cabFore = cabAft + (size === 0 ? 18 : dice.int(18, 21));

  const engines = yard.engines(12, dice.int(4, 5));
  const spine = yard.spine([12, cabAft]);
  const hung: Compartment[] = [];
  for (let index = 0; index < pods; index++) {
    const west = 15 + index * (podLength + POD_GAP);
    hung.push(...hangPods(yard, [west, west + podLength], podFar, index));
  }
  const cab = yard.section([cabAft, cabFore], dice.int(7, 8), 6);
  const bridge = yard.bridge(cabFore, 10);

  yard.skin([spine]);
  for (const pod of hung) yard.skin([pod]);
  for (const pod of hung.filter(({ y }) => y > 0)) {
    yard.plateBothSides(
      "stripe",
      rectangle([pod.x + 1.5, pod.x + 4.5], [POD_NEAR - 1, podFar + 2]),
    );
  }
  yard.skin([engines]);
  yard.skin([...cab, bridge]);
  yard.plate("stripe", rectangle([cabFore - 1.5, cabFore + 1.5], [-9, 9]));
}

/** A pod on each side, on a short neck, with a crawlway back to the pod behind it. */
function hangPods(yard: Yard, along: Span, far: number, index: number): Compartment[] {
  const middle = (along[0] + along[1]) / 2;
  yard.pair("corridor", [middle - 2, middle + 2], [SPINE, POD_NEAR]);
  if (index > 0) {
    const level = (POD_NEAR + far) / 2;
    yard.pair("corridor", [along[0] - POD_GAP, along[0]], [level - 1, level + 1]);
  }
  const uses = yard.dice.shuffled(["cargo-hold", index === 0 ? "cargo-hold" : "spare"] as const);
  return uses.map((use, which) => yard.room(use, along, [POD_NEAR, far], which ? 1 : -1, "round"));
}
