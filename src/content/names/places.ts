import type { People } from "../peoples.ts";

export type PlaceType = "planet" | "moon" | "belt" | "station";

interface PlaceNames {
  /** Shapes of names and their chances, written as in the people's tongue. */
  shapes: Record<PlaceType, Record<string, number>>;
  /** Parts besides the tongue's own. */
  parts: { belt: string; dock: string };
}

/** How each people names what goes round a star. Their cities take the tongue's place names. */
export const PLACE_NAMES: Readonly<Record<People, PlaceNames>> = {
  qaari: {
    shapes: {
      planet: { "{Line}": 3, "{Given}": 2 },
      moon: { "{Short}'{tail}": 3, "{Given}": 1 },
      belt: { "{Line} {belt}": 2, "{belt} of {Line}": 1 },
      station: { "{Line} {dock}": 2, "{Given}'s {dock}": 1 },
    },
    parts: {
      belt: "Sands, Dunes, Beads, Shoals, Scatter",
      dock: "Serai, Halt, Bazaar, Waywell, Rest, Awning",
    },
  },
  cant: {
    shapes: {
      planet: { "{Given}": 4, "{Fuel}{sound}": 1 },
      moon: { "{Stem}": 4, "{Fuel}{calling}": 1 },
      belt: { "{Given} {belt}": 2, "{Stem}'s {belt}": 1 },
      station: { "{Given} {dock}": 2, "Saint {Stem}'s {dock}": 1 },
    },
    parts: {
      belt: "Slag, Clinker, Cinders, Filings, Dross",
      dock: "Gantry, Bunker, Belfry, Hoist, Scuttle, Derrick",
    },
  },
  "high-house": {
    shapes: {
      planet: { "{Her}": 3, "{Open}{latin}": 2 },
      moon: { "{His}": 3, "{Seat}": 1 },
      belt: { "{Her}'s {belt}": 1, "{House} {belt}": 1 },
      station: { "{House} {dock}": 1 },
    },
    parts: {
      belt: "Pearls, Girdle, Diadem, Train, Garland",
      dock: "Landing, Lodge, Exchange, Quay, Rotunda, Gate",
    },
  },
  drift: {
    shapes: {
      planet: { "{critter}": 3, "{spare} {luck}": 2, "{size} {Part}": 2, "{Stub}'s {luck}": 1 },
      moon: { "{Nick}": 2, "{Part}": 1 },
      belt: { "{Given}'s {belt}": 2, "{state} {belt}": 1 },
      station: { "{Given}'s {dock}": 2, "{tally}-{Part} {dock}": 1 },
    },
    parts: {
      belt: "Gravel, Crumbs, Leavings, Rattle, Pickings",
      dock: "Tether, Can, Pump, Hook, Pitstop, Spinner",
    },
  },
};
