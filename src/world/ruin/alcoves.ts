/** What is set into a ruin's walls: its stair and its inscriptions. */
import type { Environment } from "../../content/dungeons.ts";
import { INSCRIPTIONS } from "../../content/ruins/inscriptions.ts";
import type { Dice } from "../../core/dice.ts";
import { EIGHT_WAYS, FOUR_WAYS, type Point, plus, stepFrom } from "../../core/geometry.ts";
import { DistanceMap } from "../../core/paths.ts";
import type { ShipLog } from "../derelict/derelict.ts";
import type { Dig } from "./dig.ts";

/** A ruin has one inscription for every so many cells, until it has them all. */
const CELLS_PER_INSCRIPTION = 130;
/** Each has an equal stretch of the walls, and is sought from this share of the way into it. */
const INTO_STRETCH = 0.3;
/** A row counts for two columns, and a way is left out of a bearing if the other is twice as far. */
const ROW = 2;

/** A cell of rock, and the floor that it is reached from. */
interface Alcove {
  at: Point;
  before: Point;
}

/** Whether it is uncut rock in a straight wall, with nothing behind. */
function isSound(dig: Dig, { at, before }: Alcove): boolean {
  const out = stepFrom(at, before);
  return (
    dig.isRock(at.x, at.y) &&
    EIGHT_WAYS.every(({ x, y }) =>
      x * out.x + y * out.y > 0 ? dig.isOpen(at.x + x, at.y + y) : dig.isRock(at.x + x, at.y + y),
    )
  );
}

/** Those that could be cut in a part's walls, nearest to a cell first. Any will do if none is sound. */
function alcovesOf(dig: Dig, part: readonly Point[], from: Point): Alcove[] {
  const all: Alcove[] = [];
  for (const before of part) {
    for (const way of FOUR_WAYS) {
      const at = plus(before, way);
      if (!dig.isOpen(at.x, at.y)) all.push({ at, before });
    }
  }
  const sound = all.filter((alcove) => isSound(dig, alcove));
  const steps = new DistanceMap(dig, from, { ways: FOUR_WAYS, isOpen: dig.isOpen });
  return (sound.length > 0 ? sound : all).sort((a, b) => steps.at(a.before) - steps.at(b.before));
}

/** Cuts the stair as far as can be from what you have come for. */
export function cutStair(dig: Dig, main: readonly Point[], goal: Point): Point {
  const stair = alcovesOf(dig, main, goal).at(-1)?.at;
  if (!stair) throw new Error("a ruin has no walls");
  dig.set(stair, "airlock");
  return stair;
}

interface Walls {
  main: readonly Point[];
  stair: Point;
  secretDoors: readonly Point[];
}

/** They are spread from the stair inward, in the order to be read. The last tells of a secret door. */
export function inscribe(dig: Dig, walls: Walls, environment: Environment, dice: Dice): ShipLog[] {
  const { dedications, warnings, farewells, hints } = INSCRIPTIONS[environment];
  const room = Math.ceil(walls.main.length / CELLS_PER_INSCRIPTION);
  const texts = [dedications, warnings, farewells].slice(0, room).map((some) => dice.pick(some));
  if (walls.secretDoors.length > 0) texts.push(dice.pick(hints));
  const alcoves = alcovesOf(dig, walls.main, walls.stair);
  const logs: ShipLog[] = [];
  for (const [index, text] of texts.entries()) {
    const first = Math.floor((alcoves.length * (index + INTO_STRETCH)) / texts.length);
    const at = alcoves.slice(first).find((alcove) => isSound(dig, alcove))?.at;
    if (!at) continue;
    dig.set(at, "log-terminal");
    logs.push({ ...at, text: text.replace("{way}", bearing(at, walls.secretDoors[0] ?? at)) });
  }
  return logs;
}

function bearing(from: Point, to: Point): string {
  const across = to.x - from.x;
  const down = (to.y - from.y) * ROW;
  const words = [];
  if (Math.abs(down) * 2 >= Math.abs(across)) words.push(down < 0 ? "north" : "south");
  if (Math.abs(across) * 2 >= Math.abs(down)) words.push(across < 0 ? "west" : "east");
  return words.join("-");
}
