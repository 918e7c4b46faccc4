import { oval, rectangle, ring, SPINE, type Span, type Yard } from "../yard.ts";

/** The rooms beside the spine reach this far out, whatever the size of the wheel. */
const ROOT = 7;

/** The rooms in one quarter of the largest wheel, measured from its hub. */
const QUARTER: readonly { along: Span; out: Span }[] = [
  { along: [8, 21], out: [11, 18] },
  { along: [21, 33], out: [ROOT, 14] },
  { along: [25, 37], out: [SPINE, ROOT] },
];
const HUB = { reach: 9, beam: 4 };

/** A wheel of rooms, each opening into the next, threaded on a spine with a hub and two spokes. */
export function layArk(yard: Yard): void {
  const { dice, size } = yard;
  const scale = 0.8 + size * 0.06;
  const scaled = (cells: number) => (cells <= ROOT ? cells : Math.round(cells * scale));
  const hub = 12 + scaled(37) + dice.int(4, 8);
  const neck = hub + scaled(37) + dice.int(4, 7);

  const engines = yard.engines(12, dice.int(4, 5));
  const spines = [yard.spine([12, hub - HUB.reach]), yard.spine([hub + HUB.reach, neck])];
  const use = dice.pick(["cistern", "garden", "chart-room"] as const);
  yard.axial(use, [hub - HUB.reach, hub + HUB.reach], HUB.beam, "round");
  yard.pair("corridor", [hub - 2, hub + 2], [HUB.beam, scaled(13)]);
  yard.pair("spare", [hub - scaled(8), hub + scaled(8)], [scaled(13), scaled(20)]);
  for (const { along, out } of QUARTER) {
    const [near, far] = [scaled(along[0]), scaled(along[1])];
    const rim = [scaled(out[0]), scaled(out[1])] as const;
    yard.pair("spare", [hub + near, hub + far], rim);
    yard.pair("spare", [hub - far, hub - near], rim);
  }
  const bridge = yard.bridge(neck);

  const outer = 44 * scale + 2.5;
  yard.plate("fin", rectangle([hub - 3.5, hub + 3.5], [-scaled(13), scaled(13)]));
  yard.skin(spines);
  yard.plate("body", ring(hub, 23 * scale - 1.5, outer));
  yard.plate("stripe", ring(hub, outer - 3.5, outer - 2));
  yard.plate("body", oval(hub, HUB.reach + 3.5, HUB.beam + 2));
  yard.skin([engines]);
  yard.skin([bridge], [[neck + 17, 0]]);
}
