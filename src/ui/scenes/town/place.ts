import { paintTownsfolk } from "../../../art/town/townsfolk.ts";
import { EIGHT_WAYS, type Point, type Size } from "../../../core/geometry.ts";
import { canStep } from "../../../core/paths.ts";
import type { Surface } from "../../../core/surface.ts";
import type { TownCommand, TownEvent } from "../../../game/town/events.ts";
import { walkOf } from "../../../game/town/ground.ts";
import {
  destinationsInTown,
  goalsAt,
  goInTown,
  goToCell,
  streetRoutes,
} from "../../../game/town/trips.ts";
import { type Visit, visitOf } from "../../../game/town/visit.ts";
import type { Routes } from "../../../game/turns/routes.ts";
import type { Trip } from "../../../game/turns/trip.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { routesOf } from "../../../game/walk/trips.ts";
import { isPassable } from "../../../game/walk/walk.ts";
import { type Weather, weatherOf } from "../../../world/town/weather.ts";
import type { Binding } from "../../keys.ts";
import type { Notes } from "../../turns/notes.ts";
import type { Place, Sight, Stop } from "../../turns/place.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { describeCell } from "./describe.ts";
import { nameInTown } from "./destinations.ts";
import { type Scenery, sceneryOf } from "./scenery.ts";
import { sightsInTown } from "./sights.ts";
import { statusWords, writeHeader, writeTownStatus } from "./status.ts";

/** A city's streets, or whichever of its buildings you are in. */
export class TownPlace implements Place<TownCommand, TownEvent> {
  readonly ways = EIGHT_WAYS;
  readonly cellWidth = 1;
  readonly isSafe = true;
  readonly weather: Weather;
  visit: Visit;
  private scenery: Scenery;
  /** A whole city is too much to search at each move of the mouse. */
  private routes: Routes | undefined;
  private routesOutdoors: Routes | undefined;

  constructor(
    private readonly voyage: Voyage,
    private readonly keys: { talk: Binding },
  ) {
    this.visit = visitOf(voyage);
    this.weather = weatherOf(this.visit.system, this.visit.place, this.visit.day);
    this.scenery = sceneryOf(this.visit);
  }

  get size(): Size {
    return (this.visit.interior ?? this.visit.town).map;
  }

  get you(): Point {
    return this.visit.you;
  }

  /** The ways through the streets, which hold until the next command. */
  get streets(): Routes {
    this.routesOutdoors ??= streetRoutes(this.visit);
    return this.routesOutdoors;
  }

  /** Catches up with a command that has just been played, and may have taken you through a door. */
  refresh(): void {
    this.routes = undefined;
    this.routesOutdoors = undefined;
    if (this.visit.you.building === (this.visit.interior?.building.id ?? null)) return;
    this.visit = visitOf(this.voyage);
    this.scenery = sceneryOf(this.visit);
  }

  status(): string[] {
    return statusWords(this.voyage, this.visit, this.weather);
  }

  isOpen(way: Point): boolean {
    const { groundAt } = walkOf(this.visit);
    return canStep(this.you, way, (x, y) => isPassable(groundAt({ x, y })));
  }

  inSight(): Sight[] {
    return sightsInTown(this.visit);
  }

  describe(cell: Point, notes: Notes): void {
    describeCell(notes, this.visit, this.weather, cell);
  }

  stops(): Stop<TownCommand, TownEvent>[] {
    return destinationsInTown(this.visit, this.streets).map((goal) => ({
      ...nameInTown(this.visit.town, goal),
      steps: goal.steps,
      trip: () => goInTown(this.voyage, goal),
    }));
  }

  routeTo(cell: Point): Point[] {
    this.routes ??= routesOf(walkOf(this.visit), this.size);
    return this.routes.wayToNearest(goalsAt(this.visit, cell)) ?? [];
  }

  tripTo(cell: Point): Trip<TownCommand, TownEvent> {
    return goToCell(this.visit, cell);
  }

  paint(view: Surface, camera: Point, underlay: () => void): void {
    const { width, height } = this.size;
    this.scenery.paint(view, camera);
    underlay();
    paintTownsfolk(view.part({ x: -camera.x, y: -camera.y, width, height }), this.visit);
  }

  writeSide(frame: Frame, aside?: (side: Column) => void): void {
    writeHeader(frame.side, this.visit, this.weather);
    if (aside) {
      frame.side.gap();
      aside(frame.side);
    } else {
      writeTownStatus(frame, this.voyage, this.visit, this.keys.talk);
    }
  }
}
