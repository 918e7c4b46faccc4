/** Divides a city into quarters: the Voronoi cells of well-spread hearts, cut off at the wall. */
import type { QuarterKind } from "../../../content/town/quarters.ts";
import { MORE_QUARTERS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import { type Point, plus } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { lerp } from "../../../core/numbers.ts";
import { minus, times } from "../../../core/vectors.ts";
import type { Draft, Ward } from "./draft.ts";
import { areaOf, centroidOf, legsOf } from "./outlines.ts";
import { apart, rounded, TILE, VACANT } from "./plat.ts";

const WARDS = { least: 6, most: 13 };
const CANDIDATES = 14;
const BORDER_HALF_WIDTH = 1.9;

/** The market's ward is first. */
export function* drawWards(dice: Dice, draft: Draft): Steps<Ward[]> {
  const { plat, site } = draft;
  const count = Math.round(lerp(WARDS.least, WARDS.most, site.greatness));
  const hearts = [site.market];
  while (hearts.length <= count) hearts.push(loneliestSpot(dice, draft, hearts));
  yield;
  // One round of Lloyd's relaxation evens out their sizes.
  const relaxed = hearts.map((heart) =>
    heart === site.market ? heart : centroidOf(cellOf(heart, hearts, site.wall)),
  );
  yield;
  const wards = relaxed.map(
    (heart): Ward => ({
      kind: "market",
      heart: rounded(heart),
      outline: cellOf(heart, relaxed, site.wall).map(rounded),
    }),
  );
  giveKinds(dice, wards.slice(1), site.gates[0]);
  for (const [index, { outline }] of wards.entries()) {
    yield;
    plat.fillPolygon(plat.wards, outline, index + 1);
    for (const [from, to] of legsOf(outline, true))
      plat.stroke(from, to, BORDER_HALF_WIDTH, TILE.street, VACANT);
  }
  return wards;
}

/** Mitchell's best candidate. */
function loneliestSpot(dice: Dice, { plat }: Draft, hearts: readonly Point[]): Point {
  let best = { spot: { x: 0, y: 0 }, room: -1 };
  for (let tried = 0; tried < CANDIDATES; ) {
    const spot = { x: dice.int(0, plat.width - 1), y: dice.int(0, plat.height - 1) };
    if (!plat.isAll({ x: spot.x - 4, y: spot.y - 2, width: 9, height: 5 }, VACANT)) continue;
    const room = Math.min(...hearts.map((heart) => apart(heart, spot)));
    if (room > best.room) best = { spot, room };
    tried++;
  }
  return best.spot;
}

/** The part of a polygon that is nearer to `heart` than to the others (Sutherland-Hodgman). */
function cellOf(heart: Point, hearts: readonly Point[], bounds: Point[]): Point[] {
  const squared = (length: number) => length * length;
  // The nearest cut away the most, and leave the rest little to do.
  const rivals = hearts.toSorted((a, b) => apart(a, heart) - apart(b, heart)).slice(1);
  return rivals.reduce((outline, rival) => {
    const lead = (point: Point) => squared(apart(point, rival)) - squared(apart(point, heart));
    if (outline.every((point) => lead(point) >= 0)) return outline;
    return legsOf(outline, true).flatMap(([from, to]) => {
      const [before, after] = [lead(from), lead(to)];
      const kept = before >= 0 ? [from] : [];
      if (before >= 0 === after >= 0) return kept;
      return [...kept, plus(from, times(minus(to, from), before / (before - after)))];
    });
  }, bounds);
}

/** The works are by the landing field, the palace and the temple have room, and the rest fall as they may. */
function giveKinds(dice: Dice, wards: Ward[], gate: Point): void {
  const [works, ...rest] = wards.toSorted((a, b) => apart(a.heart, gate) - apart(b.heart, gate));
  if (works) works.kind = "works";
  const others: QuarterKind[] = ["temple", "poor", "gardens", "homes"];
  while (others.length < rest.length - 1) others.push(dice.weighted(MORE_QUARTERS));
  const kinds: QuarterKind[] = ["rise", ...dice.shuffled(others)];
  rest.sort((a, b) => areaOf(b.outline) - areaOf(a.outline));
  rest.forEach((ward, index) => {
    ward.kind = kinds[index] ?? "homes";
  });
}
