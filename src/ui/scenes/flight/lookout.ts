/** What is round you, for the markers at the edge of the view and for the side panel. */
import type { Landmark } from "../../../art/flight/paint.ts";
import { THEME } from "../../../art/theme.ts";
import { dangerOf, MAX_DANGER } from "../../../content/dangers.ts";
import { ORES } from "../../../content/ores.ts";
import { TERRAINS } from "../../../content/terrains.ts";
import { distanceBetween, type Point } from "../../../core/geometry.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { type Destination, destinationsFrom } from "../../../game/flight/autopilot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { wreckVisit } from "../../../game/voyage/wrecks.ts";
import type { Hulk, Locale } from "../../../world/space/locale.ts";
import { ROCK_RADIUS } from "../../../world/space/locale-rocks.ts";
import { tripDays } from "../../../world/space/trips.ts";
import type { Place } from "../../../world/space/types.ts";
import { destinationName, kilometres } from "../../words/flight.ts";
import { duration } from "../../words/time.ts";

const ORIGIN = { x: 0, y: 0 };
const PORT_COLOUR = 0x78d8f0;
const ROCK_COLOUR = 0xb0a08a;
const HULK_RADIUS = 4;
/** A port is marked until this share of its radius has come into view. */
const PORT_SHOWING = 0.15;

type Row = [label: Line, value: Line];

export class Lookout {
  /** These stay as they are until a day passes. */
  private readonly neighbours: Row[];

  constructor(
    private readonly voyage: Voyage,
    private readonly locale: Locale,
  ) {
    const { system, place, day, sky } = locale;
    this.neighbours = sky.neighbours.map((other) => [
      named("●", colourOf(other.place), other.place.name),
      [span(duration(tripDays(system, place, other.place, day)), THEME.label)],
    ]);
  }

  /** The most important first. */
  landmarks(): Landmark[] {
    const { place, portRadius, wrecks } = this.locale;
    const { rocks, nuggets } = this.voyage.flight;
    const mark = (at: Point, radius: number, name: string, colour: number): Landmark => {
      return { at, radius, name, colour, distance: this.distanceTo(at, radius) };
    };
    const marks = wrecks.map((wreck) => mark(wreck, HULK_RADIUS, wreck.beacon.name, THEME.danger));
    if (portRadius > 0) {
      const port = mark(ORIGIN, portRadius, place.name, PORT_COLOUR);
      marks.unshift({ ...port, radius: portRadius * (1 - PORT_SHOWING) });
    }
    const [rock, nugget] = [this.nearest(rocks), this.nearest(nuggets)];
    if (nugget) marks.push(mark(nugget, 0, "loose ore", ORES[nugget.ore].colour));
    if (rock)
      marks.push({ ...mark(rock, ROCK_RADIUS[rock.size], "rocks", ROCK_COLOUR), kin: rocks });
    return marks;
  }

  /** The port, the wrecks from the nearest, and then the neighbours, in at most `room` rows. */
  nearby(room: number): Row[] {
    const { craft, rocks } = this.voyage.flight;
    const wrecks = this.locale.wrecks.toSorted(
      (a, b) => distanceBetween(a, craft) - distanceBetween(b, craft),
    );
    const port = this.portRows();
    const isBrief = port.length + 2 * wrecks.length > room;
    const count = span(rocks.length > 0 ? String(rocks.length) : "none", THEME.label);
    const rows: Row[] = [
      ...port,
      ...wrecks.flatMap((wreck) => this.wreckRows(wreck, isBrief)),
      ...this.neighbours,
      [named("∙", ROCK_COLOUR, "Rocks"), [count]],
    ];
    return rows.slice(0, room);
  }

  destinations(): Destination[] {
    return destinationsFrom(this.voyage.flight, this.locale);
  }

  /** Its name, and how far off it is. */
  rowFor(destination: Destination): Row {
    const row = (glyph: string, colour: number, radius: number): Row => [
      named(glyph, colour, destinationName(destination)),
      [span(this.distanceTo(destination.at, radius), THEME.label)],
    ];
    if (destination.type === "wreck") return row("!", THEME.danger, HULK_RADIUS);
    if (destination.type === "rock") {
      const { ore, size } = destination.at;
      return row("∙", ORES[ore].colour, ROCK_RADIUS[size]);
    }
    const { place, portRadius } = this.locale;
    return row(place.world ? "●" : "¤", colourOf(place), portRadius);
  }

  /** What follows its name where there is room: a rock's ore, a wreck's danger or a world's city. */
  remarkOn(destination: Destination): Line {
    if (destination.type === "rock")
      return [span(`, ${ORES[destination.at.ore].name}`, THEME.label)];
    if (destination.type === "wreck")
      return [span(", ", THEME.label), this.wordFor(destination.at)];
    const { city } = destination.place;
    return city ? [span(`, for ${city}`, THEME.label)] : [];
  }

  private wordFor({ beacon }: Hulk): Span {
    const { name, colour } = dangerOf(beacon.danger);
    const visit = wreckVisit(this.voyage, beacon);
    return visit === "new" ? span(name, colour) : span(visit, THEME.label);
  }

  private portRows(): Row[] {
    const { place, portRadius } = this.locale;
    if (portRadius === 0) return [];
    const distance = [span(this.distanceTo(ORIGIN, portRadius), THEME.label)];
    if (place.city) return [[named("⌂", PORT_COLOUR, place.city), distance]];
    return [[named(place.world ? "●" : "¤", colourOf(place), place.name), distance]];
  }

  private wreckRows(wreck: Hulk, isBrief: boolean): Row[] {
    const { name, danger } = wreck.beacon;
    const mood = dangerOf(danger);
    const label = named("!", THEME.danger, name);
    const distance = span(this.distanceTo(wreck, HULK_RADIUS), THEME.label);
    if (isBrief) return [[label, [span(`◆${danger} `, mood.colour), distance]]];
    const pips = "◆".repeat(danger) + "◇".repeat(MAX_DANGER - danger);
    return [
      [label, []],
      [[span(`  ${pips} `, mood.colour), this.wordFor(wreck)], [distance]],
    ];
  }

  private distanceTo(point: Point, radius: number): string {
    return kilometres(Math.max(0, distanceBetween(this.voyage.flight.craft, point) - radius));
  }

  private nearest<T extends Point>(things: readonly T[]): T | undefined {
    const { craft } = this.voyage.flight;
    let best = things[0];
    for (const thing of things) {
      if (best && distanceBetween(craft, thing) < distanceBetween(craft, best)) best = thing;
    }
    return best;
  }
}

function named(glyph: string, colour: number, name: string): Line {
  return [span(`${glyph} `, colour), span(name, THEME.text)];
}

function colourOf({ world }: Place): number {
  return world ? TERRAINS[world.terrain].colour : PORT_COLOUR;
}
