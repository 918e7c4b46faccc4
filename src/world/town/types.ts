/** What a seed makes of a city. Coordinates are cells from the top left of the map that they are on. */
import type { People } from "../../content/peoples.ts";
import type { Ground } from "../../content/terrains.ts";
import type { BuildingKind } from "../../content/town/buildings.ts";
import type { QuarterKind } from "../../content/town/quarters.ts";
import type { Role } from "../../content/town/roles.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";

/** A row of text for each row of cells, in the ASCII codes of a table of tiles. */
export interface Floorplan extends Size {
  rows: string[];
}

/** What the rules and the records need of any tile, in the street or indoors. */
export interface TownTile {
  name: string;
  walkable: boolean;
  /** How a runner sees it. An open building's door, a doorway and a gate are each a `door`. */
  ground: "wall" | "door" | "open" | "obstacle";
  /** What you notice when you walk into it. */
  about?: string;
}

export interface Quarter {
  name: string;
  kind: QuarterKind;
  outline: Point[];
}

/** The box is its roof's. The door is a cell on its edge, with open street straight outside. */
export interface Building extends Box {
  /** From 1: `town.buildings[id - 1]`. */
  id: number;
  kind: BuildingKind;
  name: string;
  /** The name of its quarter. */
  quarter: string;
  door: Point;
  /** The cell of street outside the door. */
  doorstep: Point;
  isBarred: boolean;
}

/** Someone who stays put, and so is in the way. They never shut off any part of a map. */
export interface Resident extends Point {
  role: Role;
}

export interface Town {
  seed: Seed;
  system: number;
  place: string;
  name: string;
  people: People;
  population: number;
  terrain: Ground;
  map: Floorplan;
  /** Where you stand on leaving your ship, and the cell of its airlock beside that. */
  landing: Point;
  airlock: Point;
  /** The one by the landing field comes first. */
  gates: Point[];
  quarters: Quarter[];
  buildings: Building[];
  residents: Resident[];
}

/** The inside of a building, drawn larger than its roof. */
export interface Interior {
  building: Building;
  people: People;
  map: Floorplan;
  /** The street door, in the same side as it is from outside, and the cell just inside it. */
  entrance: Point;
  threshold: Point;
  /** Each box is a room's floor. */
  rooms: (Box & { kind: string; name: string })[];
  /** A shop has exactly one `keeper`. */
  residents: Resident[];
  /** The cells of a shop's counter. */
  counter: Point[];
}
