import { DartPainter } from "../../../art/aboard/paint.ts";
import { DART_FITTINGS } from "../../../content/dart/fittings.ts";
import { DART_SIZE } from "../../../content/dart/plan.ts";
import { EIGHT_WAYS, type Point, samePoint } from "../../../core/geometry.ts";
import { canStep } from "../../../core/paths.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import { type Berth, berthOf } from "../../../game/aboard/berth.ts";
import { cabinAt, DECK_CELLS, fittingAt } from "../../../game/aboard/deck.ts";
import { type AboardEvent, type Station, walkAboard } from "../../../game/aboard/play.ts";
import { destinationsAboard, goAboardTo } from "../../../game/aboard/trips.ts";
import { pileAt } from "../../../game/items/piles.ts";
import type { Trip } from "../../../game/turns/trip.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { routesOf } from "../../../game/walk/trips.ts";
import { isPassable, type Walk, type WalkCommand } from "../../../game/walk/walk.ts";
import { type Notes, noteAbout, noteStacks } from "../../turns/notes.ts";
import type { Place, Sight, Stop } from "../../turns/place.ts";
import { nearestTo, sightsOfPiles } from "../../turns/sights.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { describeFitting } from "../../words/aboard.ts";
import { labelled } from "../../words/labels.ts";
import { purposeOf } from "./directions.ts";
import { statusWords, writeHeader, writeStatus } from "./status.ts";

const STATION_NAMES: Readonly<Record<Station, { label: string; key: string }>> = {
  seat: { label: "Pilot's seat", key: "s" },
  airlock: { label: "Airlock", key: "a" },
  locker: { label: "Lockers", key: "l" },
};

export class ShipPlace implements Place<WalkCommand, AboardEvent> {
  readonly ways = EIGHT_WAYS;
  readonly cellWidth = 1;
  readonly isSafe = true;
  readonly size = DART_SIZE;
  readonly you: Point;
  readonly walk: Walk;
  readonly berth: Berth;
  private readonly painter: DartPainter;

  constructor(private readonly voyage: Voyage) {
    this.walk = walkAboard(voyage);
    this.you = this.walk.you;
    this.berth = berthOf(voyage);
    this.painter = new DartPainter(this.berth, voyage.captain.people);
  }

  status(): string[] {
    return statusWords(this.voyage, this.walk, this.berth);
  }

  isOpen(way: Point): boolean {
    return canStep(this.you, way, (x, y) => isPassable(this.walk.groundAt({ x, y })));
  }

  /** The ways off the deck, what is lying about, and one of each fitting in this cabin. */
  inSight(): Sight[] {
    const { you, walk } = this;
    const stations = destinationsAboard(walk).map(({ at }) => this.sightAt(at));
    const cabin = cabinAt(you);
    const cells = DECK_CELLS.filter(
      (cell) => cabin && cabinAt(cell) === cabin && walk.groundAt(cell) === "obstacle",
    );
    const fittings = nearestTo(
      you,
      cells.map((cell) => this.sightAt(cell)),
    );
    const byName = Map.groupBy(
      [...stations, ...fittings],
      ({ at }) => DART_FITTINGS[fittingAt(at)].name,
    );
    const sights = [...byName.values()].flatMap((alike) => alike.slice(0, 1));
    return sights.toSpliced(stations.length, 0, ...nearestTo(you, sightsOfPiles(walk.place.piles)));
  }

  describe(cell: Point, notes: Notes): void {
    const pile = pileAt(this.walk.place, cell);
    const purpose = this.purposeAt(cell);
    const about = describeFitting(cell, this.voyage, this.berth);
    if (samePoint(cell, this.you)) notes.line("You");
    if (pile) noteStacks(notes, pile.stacks);
    else notes.line(capitalised(DART_FITTINGS[fittingAt(cell)].name));
    if (purpose) noteAbout(notes, `Walk into it to ${purpose}.`);
    else if (about) notes.paragraph(about);
  }

  stops(): Stop<WalkCommand, AboardEvent>[] {
    return destinationsAboard(this.walk).map(({ station, at, steps }) => ({
      ...STATION_NAMES[station],
      steps,
      trip: () => this.tripTo(at),
    }));
  }

  routeTo(cell: Point): Point[] {
    return routesOf(this.walk, DART_SIZE).cellsTo(cell);
  }

  tripTo(cell: Point): Trip<WalkCommand, AboardEvent> {
    return goAboardTo(this.walk, cell);
  }

  /** Its painter draws deck and figures at once, so marks go over both. */
  paint(view: Surface, camera: Point, underlay: () => void): void {
    this.painter.paint(view, camera, this.voyage, this.you);
    underlay();
  }

  writeSide(frame: Frame, aside?: (side: Column) => void): void {
    writeHeader(frame.side, this.voyage, this.walk, this.berth);
    if (aside) {
      frame.side.gap();
      aside(frame.side);
    } else {
      writeStatus(frame, this.voyage, this.walk, this.berth);
    }
  }

  private sightAt(at: Point): Sight {
    const { glyph, colour, name } = DART_FITTINGS[fittingAt(at)];
    return { at, label: labelled(glyph, colour, name) };
  }

  private purposeAt(cell: Point): string | undefined {
    const fitting = fittingAt(cell);
    if (fitting === "locker") return "open the lockers";
    return fitting === "seat" || fitting === "airlock" ? purposeOf(fitting, this.berth) : undefined;
  }
}
