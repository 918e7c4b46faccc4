/** What a place must tell of itself to be looked at, listed, narrated, clicked on and crossed. */

import type { Animation } from "../../art/effects/runner.ts";
import type { Point, Size } from "../../core/geometry.ts";
import type { Line } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Halt, Trip } from "../../game/turns/trip.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import type { Column, Text } from "../widgets/column.ts";
import type { Frame } from "../widgets/frame.ts";
import type { Notes } from "./notes.ts";

/** Something worth pointing out. */
export interface Sight {
  at: Point;
  label: Line;
  /** A word or two on its state: "hunting". */
  note?: Text | undefined;
}

/** An entry in the menu of places to go to. */
export interface Stop<Command, Event> {
  label: Text;
  key?: string | undefined;
  steps: number;
  trip(): Trip<Command, Event>;
}

/** Points are cells of its map. Nothing here changes the game, or tells what the player can't know. */
export interface Place<Command = unknown, Event = unknown> {
  readonly size: Size;
  readonly you: Point;
  /** The steps that can be taken here: `FOUR_WAYS` or `EIGHT_WAYS`. */
  readonly ways: readonly Point[];
  /** How many columns of the screen a cell takes. */
  readonly cellWidth: number;
  /** How many cells past the edge of the map the view may scroll, to keep you off its own edge. */
  readonly overshoot?: number;
  /** Where nothing can hurt you, long trips are hurried. */
  readonly isSafe: boolean;
  readonly effects?: Animation;

  /** Where you are, how you stand and what is underfoot, in words. */
  status(): string[];
  /** Whether a step that way would take you anywhere. */
  isOpen(way: Point): boolean;
  /** Threats first, and within each sort of thing the nearest. */
  inSight(): Sight[];
  describe(cell: Point, notes: Notes): void;

  stops(): Stop<Command, Event>[];
  /** The cells that `tripTo` would pass through; none if there is no way. */
  routeTo(cell: Point): Point[];
  /** Goes to a cell, and uses or attacks whatever is in it. */
  tripTo(cell: Point): Trip<Command, Event>;
  /** Its own words for the end of a trip, in place of the usual ones. */
  describeHalt?(halt: Halt): Line | undefined;

  /** A place with this has a row across the top of the screen. */
  writeBar?(row: Surface): void;
  /** `camera` is the cell at the view's top left. Call `underlay` after the ground, before figures. */
  paint(view: Surface, camera: Point, underlay: () => void): void;
  /** Given an `aside`, the panel keeps to essentials and leaves the room to that. */
  writeSide(frame: Frame, aside?: (side: Column) => void): void;
}

/** A place that is known only by a game's view, so that the game and its recording look the same. */
export interface ViewedPlace<P extends Parts> extends Place<P["command"], P["event"]> {
  readonly effects: Animation;
  /** Moves on to another view, by way of some events. */
  show(view: P["view"], events: readonly P["event"][], isAnimated: boolean): void;
}
