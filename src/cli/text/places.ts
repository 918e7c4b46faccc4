/** The tables of a system's places: where each goes round, and what it is like there. */
import { THEME } from "../../art/theme.ts";
import { TERRAINS } from "../../content/terrains.ts";
import { type Line, span } from "../../core/spans.ts";
import { grouped } from "../../core/words.ts";
import { DAYS_PER_YEAR, HOURS_PER_DAY } from "../../world/space/orbit.ts";
import { KM_PER_AU } from "../../world/space/physics.ts";
import type { Place, Survey } from "../../world/space/types.ts";
import { plain } from "./page.ts";
import type { Column, Table } from "./table.ts";

export const ID_COLUMN: Column<Place> = { heading: "id", width: 6, cell: ({ id }) => plain(id) };

export const PLACES_TABLE: Table<Place> = {
  columns: [
    ID_COLUMN,
    { heading: "name", width: 20, cell: nameCell },
    { heading: "what", width: 19, cell: whatCell },
    numbers("orbit", 12, orbitSize),
    numbers("period", 7, ({ orbit }) => timeSpan(orbit.periodDays)),
    numbers("e", 4, ({ orbit }) => orbit.eccentricity.toFixed(2)),
  ],
};

export const SURVEY_TABLE: Table<Place> = {
  columns: [
    { ...ID_COLUMN, width: 4 },
    numbers("°C", 8, ({ survey }) => temperatures(survey)),
    numbers("day", 6, ({ survey }) => timeSpan((survey.dayHours ?? 0) / HOURS_PER_DAY)),
    numbers("g", 4, ({ survey }) => (survey.gravityG ?? 0).toFixed(2)),
    { heading: "air", width: 20, cell: ({ survey }) => plain(survey.air ?? "") },
    { heading: "sky", width: 0, cell: ({ survey }) => plain(survey.sky ?? "") },
  ],
};

/** To three figures: "0.0893", "1.80", "271". */
export function figure(value: number): string {
  return value < 99.95 ? value.toPrecision(3) : grouped(Math.round(value));
}

function numbers(heading: string, width: number, text: (place: Place) => string): Column<Place> {
  return { heading, width, alignRight: true, cell: (place) => plain(text(place)) };
}

/** Moons and stations are set in under their planet. */
function nameCell({ name, parent, lagrange }: Place): Line {
  return parent || lagrange ? plain(`  ${name}`) : [span(name, THEME.bright)];
}

function whatCell({ world, lagrange, widthAu = 0, parent }: Place): Line {
  if (lagrange) return plain(`station, ${lagrange.point === "L4" ? "ahead" : "behind"}`);
  if (!world) return plain(`belt, ${widthAu.toFixed(2)} AU wide`);
  const { name, colour } = TERRAINS[world.terrain];
  if (parent) return [span(`${world.terrain} moon`, colour)];
  return [span(world.hasRings ? `ringed ${name}` : name, colour)];
}

function orbitSize({ parent, orbit }: Place): string {
  if (!parent) return `${figure(orbit.semiMajorAxisAu)} AU`;
  return `${grouped(Number((orbit.semiMajorAxisAu * KM_PER_AU).toPrecision(3)))} km`;
}

/** In the largest unit of which there are at least two. */
function timeSpan(days: number): string {
  if (days < 2) return `${figure(days * HOURS_PER_DAY)} h`;
  return days < 2 * DAYS_PER_YEAR ? `${figure(days)} d` : `${figure(days / DAYS_PER_YEAR)} y`;
}

/** The mean, and how far the year takes it either way. */
function temperatures({ temperatureC, swingC }: Survey): string {
  const either = `±${Math.round((swingC ?? 0) / 2)}`;
  return `${Math.round(temperatureC ?? 0)} ${either.padEnd(3)}`;
}
