/** A dead ship from outside: the same outline that you walk about in once aboard. */
import { PEOPLES, type People } from "../../content/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";
import { FULL_TURN, polar } from "../../core/vectors.ts";
import type { Plate } from "../../world/derelict/derelict.ts";
import type { Outline } from "../../world/derelict/generate.ts";
import { outlineOf } from "../../world/space/beacon-wreck.ts";
import type { Beacon } from "../../world/space/types.ts";
import { LIVERIES } from "../derelict/liveries.ts";
import { clouds } from "../noise.ts";
import { Model } from "./model.ts";
import { plate, tube } from "./solids.ts";
import type { Baking } from "./sprite.ts";

/** Half of a hulk's longest side, in pixels. */
const REACH = 13;
/** A deck's rows are two pixels deep. A little less keeps a small picture shipshape. */
const ROW_DEPTH = 1.6;
/** How far in from its edge a hull curves, in pixels. */
const ROUNDING = 3.5;
/** Each people's plating, as it looks in full sun. */
const PLATING: Record<People, Colour> = {
  qaari: 0xe8cc9c,
  cant: 0xc0a49c,
  "high-house": 0xc0b8f0,
  drift: 0xb0c4b4,
};
const COLD_LIGHT = 0xf0f4ff;
const SOOT = 0x1c181c;
const EMBER = 0xc85820;
const NOZZLE = 0x687080;
const DEAD_GLASS = 0x386898;
const SHARDS = 5;
/** How far it lies from level, in radians. Steeper, and its lines break up into steps. */
const LIST = { least: 0.15, most: 0.6 };

export function bakingHulk(seed: Seed, beacon: Beacon, sunward: Point): Baking {
  const dice = Dice.at(seed, `look/wreck/${beacon.id}`);
  const wreck = outlineOf(seed, beacon);
  const heading =
    dice.pick([0, Math.PI]) + dice.pick([-1, 1]) * dice.between(LIST.least, LIST.most);
  const plates = adrift(wreck, heading);
  const corners = plates.flatMap(({ role, outline }) => (role === "body" ? outline : []));
  const wound = { ...dice.pick(corners), radius: 1.6 + beacon.danger * 0.25 };
  const salt = dice.between(20, 200);
  const fromWound = (x: number, y: number) =>
    Math.hypot(x - wound.x, y - wound.y) / wound.radius + clouds(x + salt, y + salt) - 0.5;

  const model = new Model();
  for (const { role, outline } of plates) {
    const colour = colourOf(role, wreck.people);
    model.add(plate(outline, role === "body" ? ROUNDING : 0), (x, y) => {
      const isScorched = clouds(x * 0.3 + salt, y * 0.3 + salt) > 0.68 || fromWound(x, y) < 1.5;
      return isScorched ? mix(colour, SOOT, 0.45) : colour;
    });
  }
  addKeel(model, heading, wreck.people);
  scatterShards(model, dice, wound, PLATING[wreck.people]);
  model.lamp({ x: wound.x * 0.8, y: wound.y * 0.8 }, EMBER);
  return model.baking(sunward, COLD_LIGHT, (x, y) => fromWound(x, y) < 1);
}

/** Its plates in pixels about its middle, turned to a heading. */
function adrift({ deck, plates }: Outline, heading: number): Plate[] {
  const shrink = (2 * REACH) / Math.max(deck.width, ROW_DEPTH * deck.height);
  const nose = polar(heading, shrink);
  const placed = (point: Point) => {
    const [x, y] = [point.x - deck.width / 2, ROW_DEPTH * (point.y - deck.height / 2)];
    return { x: x * nose.x - y * nose.y, y: x * nose.y + y * nose.x };
  };
  return plates.map(({ role, outline }) => ({ role, outline: outline.map(placed) }));
}

function colourOf(role: Plate["role"], people: People): Colour {
  const accent = PEOPLES[people].colour;
  const colours = {
    body: PLATING[people],
    fin: scale(mix(PLATING[people], accent, 0.55), 0.85),
    stripe: accent,
    nozzle: NOZZLE,
    glass: LIVERIES[people].glass,
  };
  return colours[role];
}

/** A ridge from the engines to the dark glass of the bridge, which says which way it was going. */
function addKeel(model: Model, heading: number, people: People): void {
  const on = (share: number) => polar(heading, share * REACH);
  model.add(tube(on(-0.7), on(0.5), 1.3), PLATING[people]);
  model.add(tube(on(0.5), on(0.68), 1.3, 0.8), DEAD_GLASS);
}

function scatterShards(model: Model, dice: Dice, from: Point, colour: Colour): void {
  for (let shard = 0; shard < SHARDS; shard++) {
    const way = polar(Math.atan2(from.y, from.x) + dice.between(-1.3, 1.3), dice.between(3, 6));
    const at = { x: from.x + way.x, y: from.y + way.y };
    const lie = polar(dice.between(0, FULL_TURN), dice.between(0.2, 1));
    model.add(tube(at, { x: at.x + lie.x, y: at.y + lie.y }, 0.45), colour);
  }
}
