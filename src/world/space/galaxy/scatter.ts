/** Where the stars lie: thrown at a shape, and kept if they land clear of the rest. */
import type { Dice } from "../../../core/dice.ts";
import { type Point, plus } from "../../../core/geometry.ts";
import { FULL_TURN, polar } from "../../../core/vectors.ts";

const SYSTEMS = { min: 84, max: 96 };
/** The shape is drawn in a unit circle and stretched to this, since screens are wide. */
const REACH_LY = { x: 66, y: 42 };
/** The clear oval round each star. It is wide, to leave room for a name. */
const CLEARANCE_LY = { x: 7, y: 5 };
/** How far a throw may stray from the shape: at first, and more for each one that misses. */
const FIRST_STRAY = 0.07;
const STRAY_PER_MISS = 0.0004;

/** Rolls the particulars of one galaxy's shape, and gives back a way to pick points on it. */
type Shape = (dice: Dice) => () => Point;

const spiral: Shape = (dice) => {
  const arms = dice.pick([2, 2, 3, 4]);
  const sweep = (dice.pick([-1, 1]) * dice.between(7, 9)) / arms;
  return () => {
    const along = Math.sqrt(dice.fraction());
    return polar((dice.int(1, arms) * FULL_TURN) / arms + along * sweep, along);
  };
};

const barred: Shape = (dice) => {
  const bar = dice.between(0.45, 0.55);
  const sweep = dice.pick([-1, 1]) * dice.between(2.6, 3.1);
  return () => {
    const end = dice.pick([0, Math.PI]);
    const along = dice.fraction();
    if (dice.chance(0.25)) return polar(end, along * bar);
    return polar(end + along * sweep, bar + Math.sqrt(along) * (1 - bar));
  };
};

const wheel: Shape = (dice) => {
  const spokes = dice.int(2, 3);
  return () => {
    if (dice.chance(0.7)) return anyWay(dice, dice.between(0.8, 0.95));
    const along = dice.between(0, 0.8);
    return polar((dice.int(1, spokes) * FULL_TURN) / spokes + along, along);
  };
};

const clusters: Shape = (dice) => {
  const count = dice.int(4, 6);
  const clouds = Array.from({ length: count }, (_, index) => {
    const distance = dice.between(0.55, 0.78);
    const angle = ((index + dice.fraction() / 3) * FULL_TURN) / count;
    return { centre: polar(angle, distance), radius: dice.between(0.18, 0.34) };
  });
  clouds.push({ centre: { x: 0, y: 0 }, radius: 0.16 });
  return () => {
    const { centre, radius } = dice.pickBy(clouds, (cloud) => cloud.radius);
    return plus(centre, anyWay(dice, radius * Math.sqrt(dice.fraction())));
  };
};

const SHAPES = [spiral, spiral, spiral, barred, wheel, clusters];

/** In light-years from the middle, west to east. */
export function scatterStars(dice: Dice): Point[] {
  const count = dice.roll(SYSTEMS);
  const pointOnShape = dice.pick(SHAPES)(dice);
  const tilt = anyWay(dice, 1);
  const stars: Point[] = [];
  let stray = FIRST_STRAY;
  const place = (along: number, reach: number) =>
    Math.round((along + dice.between(-stray, stray)) * reach * 100) / 100;
  while (stars.length < count) {
    const { x, y } = pointOnShape();
    const star = {
      x: place(x * tilt.x - y * tilt.y, REACH_LY.x),
      y: place(x * tilt.y + y * tilt.x, REACH_LY.y),
    };
    if (isClear(star, stars)) stars.splice(firstEastOf(star.x, stars), 0, star);
    else stray += STRAY_PER_MISS;
  }
  return stars;
}

/** A point at a distance from the middle, in any direction. */
function anyWay(dice: Dice, distance: number): Point {
  return polar(dice.between(0, FULL_TURN), distance);
}

/** The stars are kept from west to east, so only a narrow strip of them need be looked at. */
function isClear(star: Point, stars: readonly Point[]): boolean {
  for (let at = firstEastOf(star.x - CLEARANCE_LY.x, stars); at < stars.length; at++) {
    const other = stars[at] as Point;
    const across = (other.x - star.x) / CLEARANCE_LY.x;
    if (across >= 1) break;
    const up = (other.y - star.y) / CLEARANCE_LY.y;
    if (across * across + up * up < 1) return false;
  }
  return true;
}

/** By binary search. */
function firstEastOf(x: number, stars: readonly Point[]): number {
  let low = 0;
  let high = stars.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stars[middle] as Point).x > x) high = middle;
    else low = middle + 1;
  }
  return low;
}
