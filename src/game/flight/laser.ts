/** The mining laser: what it touches, and how a rock breaks under it. */
import { Dice, type Range } from "../../core/dice.ts";
import { type Point, plus } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";
import { dot, minus, polar } from "../../core/vectors.ts";
import { MAX_GRAIN, ROCK_RADIUS, type RockSize } from "../../world/space/locale-rocks.ts";
import type { FlightEvent } from "./controls.ts";
import { type Flight, type Rock, TICK_SECONDS } from "./state.ts";

export const LASER_RANGE = 40;
/** The beam bends on to a rock that it would miss by this much, and more with distance. */
const FORGIVENESS = { near: 1.5, perUnit: 0.07 };
/** How much faster each lens cuts than a bare laser. */
export const LENS_GAIN = 0.5;

const BREAKING: Record<RockSize, { seconds: number; tons: number; into?: RockSize }> = {
  large: { seconds: 4, tons: 1, into: "middling" },
  middling: { seconds: 2.6, tons: 1, into: "small" },
  small: { seconds: 1.6, tons: 1 },
};
const FRAGMENT_SPEED = { min: 4, max: 7 };
const NUGGET_SPEED = { min: 6, max: 11 };
/** How far from their usual direction the pieces may fly, in radians. */
const SCATTER = 0.7;
/** How far each half starts from the middle of its rock, as a share of its own radius. */
const PARTING = 0.7;

/** The rock that the laser would cut. One that it points straight at comes before a near miss. */
export function rockInSights({ craft, rocks }: Flight): Rock | undefined {
  const ahead = polar(craft.heading);
  let best: Rock | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const rock of rocks) {
    const radius = ROCK_RADIUS[rock.size];
    const offset = minus(rock, craft);
    const along = dot(offset, ahead);
    if (along <= 0 || along - radius > LASER_RANGE) continue;
    const miss = Math.abs(offset.x * ahead.y - offset.y * ahead.x) - radius;
    if (miss > FORGIVENESS.near + along * FORGIVENESS.perUnit) continue;
    const score = along - radius + (miss > 0 ? LASER_RANGE : 0);
    if (score < bestScore) [best, bestScore] = [rock, score];
  }
  return best;
}

/** Wears a rock for one tick. Returns whether it is worn through. */
export function wearDown(rock: Rock, lenses: number): boolean {
  const cut = (TICK_SECONDS * (1 + lenses * LENS_GAIN)) / BREAKING[rock.size].seconds;
  rock.wear = Math.min(1, rock.wear + cut);
  return rock.wear === 1;
}

/** Its halves part to either side of the beam, and its ore spills back toward the craft. */
export function breakUp(flight: Flight, rock: Rock, seed: Seed): FlightEvent {
  const dice = Dice.at(seed, `rock/${rock.grain}/${rock.size}`);
  const { tons, into } = BREAKING[rock.size];
  const { ore } = rock;
  const thrown = (turn: number, clearance: number, speed: Range) => {
    const angle = flight.craft.heading + turn + dice.between(-SCATTER, SCATTER);
    const at: Point = plus(rock, polar(angle, clearance));
    return { ...at, velocity: polar(angle, dice.between(speed.min, speed.max)) };
  };

  flight.rocks.splice(flight.rocks.indexOf(rock), 1);
  for (let ton = 0; ton < tons; ton++) {
    flight.nuggets.push({ ...thrown(Math.PI, 1, NUGGET_SPEED), ore });
  }
  if (!into) return { type: "crumbled", rock, tons };
  for (const side of [-1, 1]) {
    const body = thrown((side * Math.PI) / 2, ROCK_RADIUS[into] * PARTING, FRAGMENT_SPEED);
    flight.rocks.push({
      ...body,
      size: into,
      ore,
      grain: dice.int(0, MAX_GRAIN),
      wear: 0,
      lode: null,
    });
  }
  return { type: "split", rock, tons };
}
