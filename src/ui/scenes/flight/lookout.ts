/** What is round you, named and measured, for the markers, the mouse and the lists. */

import type { Landmark } from "../../../art/flight/paint.ts";
import { THEME } from "../../../art/theme.ts";
import { ORES } from "../../../content/ores.ts";
import { distanceBetween, type Point } from "../../../core/geometry.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import {
  type Destination,
  destinationsFrom,
  everyDestination,
} from "../../../game/flight/autopilot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { wreckVisit } from "../../../game/voyage/wrecks.ts";
import type { Hulk, Locale } from "../../../world/space/locale.ts";
import { ROCK_RADIUS } from "../../../world/space/locale-rocks.ts";
import { tripDays } from "../../../world/space/trips.ts";
import type { Place } from "../../../world/space/types.ts";
import { destinationName, destinationPhrase, kilometres } from "../../words/flight.ts";
import { dangerSpan, labelled } from "../../words/labels.ts";
import { duration } from "../../words/time.ts";
import { type Portents, portentsAt } from "./portents.ts";
import { colourOf, PORT_COLOUR, ROCK_COLOUR, signOf } from "./signs.ts";
import { notesOn, type WreckNotes } from "./wreck-notes.ts";

export const HULK_RADIUS = 4;
const HULK_LENGTH = 16;
/** How far the pointer may miss by. */
const NEAR_ENOUGH = 2;
/** A port is marked until this share of its radius has come into view. */
const PORT_SHOWING = 0.15;

export type Row = [label: Line, value: Line];

export class Lookout {
  readonly portents: Portents;
  private readonly notes: Map<Hulk, WreckNotes>;
  /** Each by name, with how long the trip there takes. These stay as they are until a day passes. */
  readonly neighbours: Map<Place, Row>;

  constructor(
    private readonly voyage: Voyage,
    private readonly locale: Locale,
  ) {
    const { system, place, day, sky, wrecks } = locale;
    this.portents = portentsAt(voyage, locale);
    const { omen } = this.portents;
    this.notes = new Map(wrecks.map((wreck) => [wreck, notesOn(voyage, wreck.beacon, omen)]));
    this.neighbours = new Map(
      sky.neighbours.map(({ place: other }): [Place, Row] => {
        const trip = span(duration(tripDays(system, place, other, day)), THEME.label);
        return [other, [labelled("●", colourOf(other), other.name), [trip]]];
      }),
    );
  }

  /** The port and the wrecks, then the nearest ore and rock. The most important come first. */
  landmarks(): (Landmark & { destination: Destination })[] {
    const marks = this.destinations().map((destination) => {
      const radius = this.radiusOf(destination);
      const { at } = destination;
      const mark = { at, radius, distance: this.distanceTo(at, radius), destination };
      return { ...mark, ...this.markerFor(destination) };
    });
    return marks.sort((a, b) => this.rankOf(a.destination) - this.rankOf(b.destination));
  }

  /** What lies at a point of the map, or nearly: the smallest, where one is over another. */
  thingAt(point: Point): Destination | undefined {
    return everyDestination(this.voyage.flight, this.locale).findLast((thing) => {
      const radius = thing.type === "wreck" ? HULK_LENGTH / 2 : this.radiusOf(thing);
      return distanceBetween(point, thing.at) <= radius + NEAR_ENOUGH;
    });
  }

  /** From the craft to its edge. */
  gapTo(destination: Destination): number {
    return this.gapToEdge(destination.at, this.radiusOf(destination));
  }

  destinations(): Destination[] {
    return destinationsFrom(this.voyage.flight, this.locale);
  }

  /** Its name, and how far off it is. */
  rowFor(destination: Destination): Row {
    const [glyph, colour] = signOf(destination);
    const [sign = span(glyph, colour)] = this.notesOf(destination)?.signs ?? [];
    return [
      labelled(sign.text, sign.colour, destinationName(destination)),
      [span(kilometres(this.gapTo(destination)), THEME.label)],
    ];
  }

  /** What follows its name where there is room: an ore, a wreck's danger, or a world's city. */
  remarkOn(destination: Destination): Line {
    if (destination.type === "point") return [];
    if (destination.type === "wreck")
      return [span(", ", THEME.label), this.wordFor(destination.at)];
    if (destination.type !== "port")
      return [span(`, ${ORES[destination.at.ore].name}`, THEME.label)];
    const { city } = destination.place;
    return city ? [span(`, for ${city}`, THEME.label)] : [];
  }

  /** Who wants a wreck, to follow the remark on it. */
  errandsAt(destination: Destination): Line {
    return this.notesOf(destination)?.errands ?? [];
  }

  /** The sign of an errand that wants it, or else any wreck's. */
  signFor(wreck: Hulk): Span {
    return this.notes.get(wreck)?.signs[0] ?? span("!", THEME.danger);
  }

  private notesOf({ type, at }: Destination): WreckNotes | undefined {
    return type === "wreck" ? this.notes.get(at) : undefined;
  }

  private radiusOf({ type, at }: Destination): number {
    if (type === "rock") return ROCK_RADIUS[at.size];
    return { port: this.locale.portRadius, wreck: HULK_RADIUS, ore: 0, point: 0 }[type];
  }

  private markerFor(
    destination: Destination,
  ): Pick<Landmark, "name" | "colour"> & Partial<Landmark> {
    const name = destinationName(destination);
    if (destination.type === "port")
      return { name, colour: PORT_COLOUR, radius: this.locale.portRadius * (1 - PORT_SHOWING) };
    if (destination.type === "rock")
      return { name: "rocks", colour: ROCK_COLOUR, kin: this.voyage.flight.rocks };
    const badges = this.notesOf(destination)?.badges ?? [];
    return {
      name: destinationPhrase(destination),
      colour: signOf(destination)[1],
      badges,
    };
  }

  /** Wrecks keep one order, so that their labels don't swap places as you fly. */
  private rankOf({ type, at }: Destination): number {
    const { wrecks } = this.locale;
    if (type === "wreck") return wrecks.indexOf(at);
    return type === "port" ? -1 : wrecks.length + Number(type === "rock");
  }

  /** Its danger, or what became of your visit. */
  wordFor({ beacon }: Hulk): Span {
    const visit = wreckVisit(this.voyage, beacon);
    return visit === "new" ? dangerSpan(beacon.danger) : span(visit, THEME.label);
  }

  distanceTo(point: Point, radius: number): string {
    return kilometres(this.gapToEdge(point, radius));
  }

  private gapToEdge(centre: Point, radius: number): number {
    return Math.max(0, distanceBetween(this.voyage.flight.craft, centre) - radius);
  }
}
