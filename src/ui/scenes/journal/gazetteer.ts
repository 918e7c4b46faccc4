import { YOU_COLOUR } from "../../../art/maps/marks.ts";
import { Portrait } from "../../../art/maps/portrait.ts";
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import type { Location } from "../../../game/logbook/logbook.ts";
import { planJump } from "../../../game/voyage/chart.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { galaxyOf } from "../../../world/space/galaxy.ts";
import type { Route } from "../../../world/space/routes.ts";
import { placeIn, systemOf } from "../../../world/space/system.ts";
import { tripDays } from "../../../world/space/trips.ts";
import type { Place, Site } from "../../../world/space/types.ts";
import type { Row } from "../../widgets/report.ts";
import { duration } from "../../words/time.ts";
import type { Entry } from "./page.ts";

/** Looks up the spots that the log names, and says how far off they are. */
export class Gazetteer {
  private readonly routes = new Map<number, Route | undefined>();

  constructor(private readonly voyage: Voyage) {}

  site({ system }: Location): Site | undefined {
    return galaxyOf(this.voyage.seed).systems[system - 1];
  }

  place(spot: Location): Place | undefined {
    if (spot.place === undefined || !this.site(spot)) return undefined;
    return placeIn(systemOf(this.voyage.seed, spot.system), spot.place);
  }

  systemName(spot: Location): string {
    return this.site(spot)?.name ?? "somewhere";
  }

  /** "here", "3.5 days", "2 jumps". */
  away(spot: Location): Line {
    const days = this.daysWithin(spot);
    if (days === 0) return [span("here", YOU_COLOUR)];
    if (days !== undefined) return [span(duration(days), THEME.text)];
    const route = this.routeTo(spot);
    return [span(route ? counted(route.systems.length, "jump") : "uncharted", THEME.label)];
  }

  /** To a place in another system, this is only as far as the system's edge. */
  daysTo(spot: Location): number {
    return this.daysWithin(spot) ?? this.routeTo(spot)?.days ?? Infinity;
  }

  rows(spot: Location): Row[] {
    const place = this.place(spot);
    return [...(place ? [{ label: "Place", value: place.name }] : []), ...this.wayTo(spot)];
  }

  wayTo(spot: Location): Row[] {
    const route = this.daysWithin(spot) === undefined ? this.routeTo(spot) : undefined;
    const time = route ? [span(`, ${duration(route.days)}`, THEME.label)] : [];
    return [
      { label: "System", value: this.systemName(spot) },
      { label: "Away", value: [...this.away(spot), ...time] },
    ];
  }

  /** The place, or else the system's star. */
  picture(spot: Location): Entry["picture"] {
    const { seed, day } = this.voyage;
    if (!this.site(spot)) return undefined;
    const portrait = () => {
      const system = systemOf(seed, spot.system);
      const place = this.place(spot);
      return place ? Portrait.ofPlace(system, place, day) : Portrait.ofStar(system);
    };
    return { paint: (view) => portrait().paint(view), prepare: (view) => portrait().prepare(view) };
  }

  private daysWithin(spot: Location): number | undefined {
    const { seed, day, whereabouts } = this.voyage;
    if (spot.system !== whereabouts.system) return undefined;
    const [from, to] = [this.place(whereabouts), this.place(spot)];
    return from && to ? tripDays(systemOf(seed, spot.system), from, to, day) : 0;
  }

  private routeTo({ system }: Location): Route | undefined {
    if (!this.routes.has(system)) this.routes.set(system, planJump(this.voyage, system).route);
    return this.routes.get(system);
  }
}
