/**
 * The generators' public JSON, defined once. Code that makes records imports only the types, so that
 * generating never loads a schema.
 */
import * as v from "valibot";
import { ALL_ARMOUR, SLOTS } from "../content/armour.ts";
import { ALL_DAMAGE } from "../content/damage.ts";
import { MAX_DANGER } from "../content/dangers.ts";
import { HULLS } from "../content/hulls.ts";
import { ALL_CONDITIONS, CATEGORIES } from "../content/items.ts";
import { ALL_MONSTERS } from "../content/monsters.ts";
import { NAME_KINDS } from "../content/names/tongue.ts";
import { ALL_PEOPLES } from "../content/peoples.ts";
import { ROOMS } from "../content/rooms.ts";
import { SYSTEM_KINDS } from "../content/systems.ts";
import { GROUNDS, TERRAINS } from "../content/terrains.ts";
import { ALL_BUILDINGS } from "../content/town/buildings.ts";
import { QUARTERS } from "../content/town/quarters.ts";
import { ALL_WEAPONS, HANDS } from "../content/weapons.ts";
import { EDITION } from "../core/seed.ts";
import { namesOf } from "../core/tables.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(whole, v.minValue(1));
const text = v.pipe(v.string(), v.minLength(1));
const people = v.picklist(ALL_PEOPLES);
const condition = v.picklist(ALL_CONDITIONS);
const hull = v.picklist(namesOf(HULLS));
const danger = v.pipe(positive, v.maxValue(MAX_DANGER));
const amount = v.pipe(v.number(), v.minValue(0));

const STAMP = { edition: v.literal(EDITION), seed: v.pipe(v.string(), v.regex(/^\d{1,20}$/)) };
const AT = { x: whole, y: whole };
const BOX = { ...AT, width: positive, height: positive };

const tileMap = v.object({
  width: positive,
  height: positive,
  rows: v.array(v.string()),
  legend: v.record(v.string(), v.object({ name: text, walkable: v.boolean() })),
});

const weapon = v.object({
  name: text,
  kind: v.picklist(ALL_WEAPONS),
  hand: v.picklist(HANDS),
  condition,
  affixes: v.array(text),
  damageType: v.picklist(ALL_DAMAGE),
  damage: v.object({ min: whole, max: whole }),
  accuracy: v.optional(v.number()),
  gun: v.optional(
    v.object({ spread: v.number(), pellets: positive, magazine: positive, range: positive }),
  ),
  grams: whole,
  value: whole,
});

const armour = v.object({
  name: text,
  kind: v.picklist(ALL_ARMOUR),
  slot: v.picklist(SLOTS),
  condition,
  affixes: v.array(text),
  guards: v.object(v.entriesFromList(ALL_DAMAGE, whole)),
  durability: positive,
  grams: whole,
  value: whole,
});

const shipItem = v.object({
  ...AT,
  name: text,
  category: v.picklist(namesOf(CATEGORIES)),
  kind: text,
  count: positive,
  title: v.optional(text),
  value: whole,
  gear: v.optional(v.union([weapon, armour])),
});

const SITE = {
  n: positive,
  name: text,
  kind: v.picklist(namesOf(SYSTEM_KINDS)),
  people,
  settlers: v.nullable(people),
  sellsFuel: v.boolean(),
};

const star = v.object({
  spectralClass: text,
  massSolar: amount,
  luminositySolar: amount,
  radiusSolar: amount,
  temperatureK: amount,
});

const place = v.object({
  id: text,
  name: text,
  type: v.picklist(["planet", "moon", "belt", "station"]),
  parent: v.nullable(text),
  x: v.number(),
  y: v.number(),
  orbit: v.object({
    semiMajorAxisAu: amount,
    eccentricity: amount,
    periodDays: amount,
    periapsisDeg: amount,
    meanAnomalyDeg: amount,
  }),
  massEarth: v.optional(amount),
  radiusKm: v.optional(amount),
  terrain: v.optional(v.picklist(namesOf(TERRAINS))),
  albedo: v.optional(amount),
  pressureBar: v.optional(amount),
  hasRings: v.optional(v.boolean()),
  widthAu: v.optional(amount),
  lagrange: v.optional(v.object({ of: text, point: v.picklist(["L4", "L5"]) })),
  population: whole,
  people: v.nullable(people),
  city: v.nullable(text),
  survey: v.object({
    temperatureC: v.nullable(v.number()),
    swingC: v.nullable(amount),
    dayHours: v.nullable(amount),
    gravityG: v.nullable(amount),
    air: v.nullable(text),
    sky: v.nullable(text),
  }),
});

const wreck = v.object({
  id: text,
  name: text,
  people,
  hull,
  danger,
  place: text,
  firstDay: v.pipe(v.number(), v.integer()),
  lastDay: whole,
});

const share = v.pipe(amount, v.maxValue(1));
const buildingKind = v.picklist(ALL_BUILDINGS);

const weather = v.object({
  temperatureC: v.number(),
  frost: share,
  frozen: v.boolean(),
  drought: share,
  dry: v.boolean(),
});

const quarter = v.object({
  name: text,
  kind: v.picklist(namesOf(QUARTERS)),
  outline: v.array(v.object(AT)),
});

const building = v.object({
  id: positive,
  kind: buildingKind,
  name: text,
  quarter: text,
  ...BOX,
  door: v.object(AT),
  barred: v.boolean(),
});

const interior = v.object({
  building: positive,
  kind: buildingKind,
  map: tileMap,
  entrance: v.object(AT),
  rooms: v.array(v.object({ ...BOX, kind: text })),
});

/** The record that each command prints. */
export const SCHEMAS = {
  names: v.object({ name: text, culture: people, kind: v.picklist(NAME_KINDS), ...STAMP }),
  weapons: v.object({ ...weapon.entries, ...STAMP }),
  armour: v.object({ ...armour.entries, ...STAMP }),
  ship: v.object({
    n: positive,
    wreck: v.optional(text),
    name: text,
    people,
    hull,
    danger,
    logs: v.array(text),
    map: tileMap,
    airlock: v.object(AT),
    rooms: v.array(v.object({ ...BOX, kind: v.picklist(namesOf(ROOMS)) })),
    monsters: v.array(v.object({ ...AT, kind: v.picklist(ALL_MONSTERS) })),
    items: v.array(shipItem),
    ...STAMP,
  }),
  galaxy: v.object({
    systems: v.array(v.object({ ...SITE, x: v.number(), y: v.number() })),
    lanes: v.array(v.object({ from: positive, to: positive, lightYears: amount, days: amount })),
    ...STAMP,
  }),
  system: v.object({
    ...SITE,
    day: amount,
    frostLineAu: amount,
    star,
    capital: v.nullable(text),
    edge: text,
    places: v.array(place),
    wrecks: v.array(wreck),
    ...STAMP,
  }),
  town: v.object({
    n: positive,
    place: text,
    name: text,
    people,
    population: positive,
    terrain: v.picklist(namesOf(GROUNDS)),
    day: amount,
    weather,
    map: tileMap,
    landing: v.object(AT),
    gates: v.array(v.object(AT)),
    quarters: v.array(quarter),
    buildings: v.array(building),
    interiors: v.optional(v.array(interior)),
    ...STAMP,
  }),
};

export type TileMap = v.InferOutput<typeof tileMap>;
export type WeaponFields = v.InferOutput<typeof weapon>;
export type ArmourFields = v.InferOutput<typeof armour>;
export type ShipItem = v.InferOutput<typeof shipItem>;
export type PlaceFields = v.InferOutput<typeof place>;
export type BuildingFields = v.InferOutput<typeof building>;
export type InteriorFields = v.InferOutput<typeof interior>;

export type NameRecord = v.InferOutput<typeof SCHEMAS.names>;
export type WeaponRecord = v.InferOutput<typeof SCHEMAS.weapons>;
export type ArmourRecord = v.InferOutput<typeof SCHEMAS.armour>;
export type ShipRecord = v.InferOutput<typeof SCHEMAS.ship>;
export type GalaxyRecord = v.InferOutput<typeof SCHEMAS.galaxy>;
export type SystemRecord = v.InferOutput<typeof SCHEMAS.system>;
export type TownRecord = v.InferOutput<typeof SCHEMAS.town>;
