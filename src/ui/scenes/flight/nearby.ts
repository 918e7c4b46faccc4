/** The side panel's list of what is round you. */

import { SPECTACLE_COLOUR } from "../../../art/space/tableau.ts";
import { THEME } from "../../../art/theme.ts";
import { dangerOf, MAX_DANGER } from "../../../content/dangers.ts";
import { distanceBetween, ORIGIN } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Destination } from "../../../game/flight/autopilot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Hulk, Locale } from "../../../world/space/locale.ts";
import { labelled } from "../../words/labels.ts";
import { omenSpan } from "../../words/omens.ts";
import { HULK_RADIUS, type Lookout, type Row } from "./lookout.ts";
import type { Portents } from "./portents.ts";
import { colourOf, PORT_COLOUR, ROCK_COLOUR } from "./signs.ts";

/** What a row stands for. */
export type Subject = Destination | "neighbour" | "sky";
type NearbyRow = [...Row, subject?: Subject | undefined];

interface Outlook {
  voyage: Voyage;
  locale: Locale;
  lookout: Lookout;
}

/** The port, the wrecks from the nearest, the sky and then the neighbours, in at most `room` rows. */
export function nearbyRows({ voyage, locale, lookout }: Outlook, room: number): NearbyRow[] {
  const { craft, rocks } = voyage.flight;
  const wrecks = locale.wrecks.toSorted(
    (a, b) => distanceBetween(a, craft) - distanceBetween(b, craft),
  );
  const port = portRows(lookout, locale);
  const sky = skyRows(lookout.portents);
  const isBrief = port.length + 2 * wrecks.length + sky.length > room;
  const destinations = lookout.destinations();
  const rowsFor = (rows: Row[], fits: (each: Destination) => boolean) =>
    rows.map((row): NearbyRow => [...row, destinations.find(fits)]);
  const count = span(rocks.length > 0 ? String(rocks.length) : "none", THEME.label);
  const rows: NearbyRow[] = [
    ...rowsFor(port, ({ type }) => type === "port"),
    ...wrecks.flatMap((wreck) =>
      rowsFor(wreckRows(lookout, wreck, isBrief), ({ at }) => at === wreck),
    ),
    ...sky,
    ...[...lookout.neighbours.values()].map((row): NearbyRow => [...row, "neighbour"]),
    ...rowsFor([[labelled("∙", ROCK_COLOUR, "Rocks"), [count]]], ({ type }) => type === "rock"),
  ];
  return rows.slice(0, room);
}

function skyRows({ sight, omen }: Portents): NearbyRow[] {
  const rows: (Row | undefined)[] = [
    omen && [[span("  Wrecks ", THEME.label), omenSpan(omen.mood)], []],
    sight && [labelled("✦", SPECTACLE_COLOUR, sight.kind), [span(sight.whenInBrief, THEME.label)]],
  ];
  return rows.filter((row) => row !== undefined).map((row) => [...row, "sky"]);
}

function portRows(lookout: Lookout, { place, portRadius }: Locale): Row[] {
  if (portRadius === 0) return [];
  const distance = [span(lookout.distanceTo(ORIGIN, portRadius), THEME.label)];
  if (place.city) return [[labelled("⌂", PORT_COLOUR, place.city), distance]];
  return [[labelled(place.world ? "●" : "¤", colourOf(place), place.name), distance]];
}

function wreckRows(lookout: Lookout, wreck: Hulk, isBrief: boolean): Row[] {
  const { name, danger } = wreck.beacon;
  const mood = dangerOf(danger);
  const sign = lookout.signFor(wreck);
  const label = labelled(sign.text, sign.colour, name);
  const distance = span(lookout.distanceTo(wreck, HULK_RADIUS), THEME.label);
  if (isBrief) return [[label, [span(`◆${danger} `, mood.colour), distance]]];
  const pips = "◆".repeat(danger) + "◇".repeat(MAX_DANGER - danger);
  return [
    [label, []],
    [[span(`  ${pips} `, mood.colour), lookout.wordFor(wreck)], [distance]],
  ];
}
