/** Sounds from out of sight. The hero learns their direction, and no more. */
import {
  DIRECTIONS,
  type Direction,
  type Point,
  pointOf,
  stepFrom,
  stepsBetween,
} from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import { dot, lengthOf } from "../../core/vectors.ts";
import { hasMark, keepsThePeace } from "./roster.ts";
import { isInSight } from "./sight.ts";
import type { Game, Noise } from "./state.ts";
import type { Turn } from "./turn.ts";
import type { SoundView } from "./view.ts";

/** How many turns a sound stays marked. */
const ECHO_TURNS = 3;

/**
 * Does nothing unless the hero can hear that cell, and can't see it. Every sound is marked, but
 * only the first of a run of one kind is told.
 */
export function makeNoise(turn: Turn, at: Point, noise: Noise): void {
  if (!isInEarshot(turn, at)) return;
  const { state, hero } = turn;
  const direction = bearing(hero, at);
  const others = state.sounds.filter((sound) => sound.direction !== direction);
  const isNews = !state.sounds.some((sound) => sound.noise === noise);
  state.sounds = [...others, { ...edgeOfSight(turn, at), direction, noise, turn: state.turn }];
  if (isNews) turn.tell({ type: "heard", noise, direction });
}

/** One turn's sounds: the old fade, and whatever is up and hostile may be heard. */
export function listen(turn: Turn): void {
  const { state, pack, dice } = turn;
  state.sounds = state.sounds.filter((sound) => state.turn - sound.turn < ECHO_TURNS);
  for (const creature of turn.floor.creatures) {
    const isAbout = creature.isAwake && !hasMark(creature, "held") && !creature.disguise;
    if (!isAbout || keepsThePeace(turn, creature)) continue;
    if (isInEarshot(turn, creature) && dice.chance(pack.figures.noiseChance)) {
      makeNoise(turn, creature, "steps");
    }
  }
}

/** A mark goes once its cell has come into sight. */
export function soundsView(game: Game): SoundView[] {
  return game.state.sounds
    .filter((sound) => !isInSight(game, sound))
    .map(({ x, y, direction, noise }) => ({ x, y, direction, noise }));
}

function isInEarshot(game: Game, cell: Point): boolean {
  const { rules, figures } = game.pack;
  if (rules.hearing === "none") return false;
  return stepsBetween(game.state.hero, cell) <= figures.hearingRange && !isInSight(game, cell);
}

/** The nearest of the eight. */
function bearing(from: Point, to: Point): Direction {
  const offset = stepFrom(from, to);
  const closeness = (direction: Direction) =>
    dot(DIRECTIONS[direction], offset) / lengthOf(DIRECTIONS[direction]);
  return namesOf(DIRECTIONS).reduce((best, next) =>
    closeness(next) > closeness(best) ? next : best,
  );
}

function edgeOfSight(game: Game, source: Point): Point {
  const { hero } = game.state;
  const steps = stepsBetween(hero, source);
  for (let step = 1; step < steps; step++) {
    const x = hero.x + Math.round(((source.x - hero.x) * step) / steps);
    const y = hero.y + Math.round(((source.y - hero.y) * step) / steps);
    if (!isInSight(game, { x, y })) return { x, y };
  }
  return pointOf(source);
}
