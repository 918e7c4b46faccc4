import { type Compartment, rectangle, SPINE, type Span, type Yard } from "../yard.ts";

const POD_GAP = 5;
const POD_NEAR = 5;

/** A bare spine hung with cargo pods, between an engine block and a blunt cab. */
export function layHauler(yard: Yard): void {
  const { dice, size } = yard;
  const podLength = size === 0 ? 14 : dice.pick([14, 16]);
  const podFar = dice.pick([13, 15]);
  const pods = 2 + size;
  const cabAft = 15 + pods * (podLength + POD_GAP) - 2;
  const cabFore = cabAft + (size === 0 ? 18 : dice.int(20, 23));

  const engines = yard.engines(12, dice.int(5, 6));
  const spine = yard.spine([12, cabAft]);
  const hung: Compartment[] = [];
  for (let index = 0; index < pods; index++) {
    const west = 15 + index * (podLength + POD_GAP);
    hung.push(...hangPods(yard, [west, west + podLength], podFar, index));
  }
  const cab = yard.section([cabAft, cabFore], dice.int(8, 9), 7);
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
