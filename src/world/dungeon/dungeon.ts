import {
  ALL_ENVIRONMENTS,
  ALL_STRUCTURES,
  DOOR,
  ENVIRONMENTS,
  type Environment,
  FLOOR,
  POINT,
  STRUCTURES,
  type Structure,
  WALL,
  WIDTHS,
} from "../../content/dungeons.ts";
import { Dice } from "../../core/dice.ts";
import { cellsOf, type Point } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";
import { type Bitboard, lowestBit } from "./bitboard.ts";
import { digCavern } from "./cavern.ts";
import { siteDoors, sitePoints, siteSecretRoom } from "./features.ts";
import { legendaryNameOf, rollDungeonName } from "./names.ts";
import { digRooms } from "./rooms.ts";
import type { NamedDungeon } from "./types.ts";

/** What to have, rather than leave to the dice. */
type Wishes = Partial<Pick<NamedDungeon, "environment" | "structure" | "width">>;

const DIGGERS = { rooms: digRooms, cavern: digCavern };

/** How often a secret room is tried for. Not every map has the rock to spare. */
const SECRET_CHANCE = 0.2;

const MIDDLING_WIDTH = (WIDTHS.min + WIDTHS.max) / 2;

/** Counts of doors and points are the heads in this many tosses. */
const TOSSES = 8;

const ASCII = new TextDecoder();

function rollEnvironment(dice: Dice): Environment {
  return dice.pickBy(ALL_ENVIRONMENTS, (each) => ENVIRONMENTS[each].weight);
}

/** The environment of `dungeonOf(seed, id)`, without digging it. */
export function environmentOf(seed: Seed, id: number): Environment {
  return rollEnvironment(Dice.at(seed, `dungeon/${id}`));
}

/** A universe's dungeon, counting from 1. */
export function dungeonOf(seed: Seed, id: number, wishes: Wishes = {}): NamedDungeon {
  const dice = Dice.at(seed, `dungeon/${id}`);
  const rolled = {
    environment: rollEnvironment(dice),
    structure: dice.pickBy(ALL_STRUCTURES, (each) => STRUCTURES[each].weight),
    width: dice.roll(WIDTHS),
  };
  const environment = wishes.environment ?? rolled.environment;
  const structure = wishes.structure ?? rolled.structure;
  const width = wishes.width ?? rolled.width;
  const layout = rollLayout(dice, structure, width);
  const name = legendaryNameOf(seed, id) ?? rollDungeonName(dice, environment, structure);
  return { name, environment, structure, width, layout };
}

/** There is always a point of interest, and a secret room always holds one. */
function rollLayout(dice: Dice, structure: Structure, width: number): string {
  const usual = STRUCTURES[structure];
  const scale = width / MIDDLING_WIDTH;
  const open = DIGGERS[structure](dice, width);
  const secret = dice.chance(SECRET_CHANCE) ? siteSecretRoom(dice, open) : undefined;
  const doors = siteDoors(dice, open, rollCount(dice, usual.doors * scale));
  const morePoints = rollCount(dice, (usual.points - 1) * scale);
  const points = sitePoints(dice, open, doors, secret ? morePoints : morePoints + 1);
  if (secret) {
    open.add(secret);
    points.push(dice.pick(cellsOf(secret)));
  }
  return written(open, doors, points);
}

function rollCount(dice: Dice, mean: number): number {
  let count = 0;
  for (let toss = 0; toss < TOSSES; toss++) {
    if (dice.chance(mean / TOSSES)) count++;
  }
  return count;
}

function written(open: Bitboard, doors: Point[], points: Point[]): string {
  const { width } = open;
  const codes = new Uint8Array(width * width).fill(WALL.charCodeAt(0));
  for (let y = 0; y < width; y++) {
    for (let row = open.row(y); row !== 0; row &= row - 1) {
      codes[y * width + lowestBit(row)] = FLOOR.charCodeAt(0);
    }
  }
  for (const { x, y } of doors) codes[y * width + x] = DOOR.charCodeAt(0);
  for (const { x, y } of points) codes[y * width + x] = POINT.charCodeAt(0);
  return ASCII.decode(codes);
}
