/** The side panel in flight. */
import { THEME } from "../../../art/theme.ts";
import { ORES } from "../../../content/ores.ts";
import { span } from "../../../core/spans.ts";
import { lengthOf } from "../../../core/vectors.ts";
import { capitalised, percent } from "../../../core/words.ts";
import type { Destination } from "../../../game/flight/autopilot.ts";
import { rockInSights } from "../../../game/flight/laser.ts";
import { TOP_SPEED } from "../../../game/flight/motion.ts";
import type { Flight } from "../../../game/flight/state.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Locale } from "../../../world/space/locale.ts";
import type { Column } from "../../widgets/column.ts";
import { writeNextErrand } from "../../widgets/next-errand.ts";
import { writeFuel, writeHold, writeOres, writePurse } from "../../widgets/stores.ts";
import { dayName } from "../../words/days.ts";
import { metresASecond, situation } from "../../words/flight.ts";
import { type Helm, THROTTLE_SPEEDS } from "./helm.ts";
import type { Lookout } from "./lookout.ts";
import { nearbyRows, type Subject } from "./nearby.ts";
import { NOW_ROWS, writeNow } from "./now.ts";

export interface Instruments {
  voyage: Voyage;
  locale: Locale;
  lookout: Lookout;
  helm: Helm;
  /** Where the autopilot is bound, while it is on. */
  destination?: Destination | undefined;
}

/** With fewer rows than this, the panel does without its gaps and bars. */
const ROOMY_ROWS = 35;
/** What is kept below the list of ores: for credits, the laser and headings; and for what is nearby. */
const ROWS_AFTER_ORES = { roomy: 9, cramped: 5 };
const ERRAND_ROWS = { roomy: 3, cramped: 1 };
const NEARBY_ROWS = 4;
const SPEED_COLOUR = 0x68d0e0;
const WEAR_COLOUR = 0xf08850;

/** `offerRow` is told what the row about to be written stands for. */
export function writeStatus(
  side: Column,
  instruments: Instruments,
  offerRow?: (subject: Subject) => void,
): void {
  const { voyage, locale, lookout, helm, destination } = instruments;
  const isRoomy = side.rowsLeft >= ROOMY_ROWS;
  const section = (heading: string) => {
    if (isRoomy) side.gap();
    side.heading(heading);
  };
  writePlace(side, locale, isRoomy);
  if (isRoomy) section("Ship");
  writeSpeed(side, instruments, isRoomy);
  writeFuel(side, voyage.ship, isRoomy);
  writeHold(side, voyage.ship, isRoomy);
  const layout = isRoomy ? "roomy" : "cramped";
  const errandRows = voyage.ledger.open.length > 0 ? ERRAND_ROWS[layout] : 0;
  const debtRows = Number(voyage.debt > 0);
  const nearby = nearbyRows(instruments, NEARBY_ROWS).length;
  const kept = ROWS_AFTER_ORES[layout] + debtRows + errandRows + nearby + NOW_ROWS;
  writeOres(side, voyage.ship, side.rowsLeft - kept);
  writePurse(side, voyage);
  writeNextErrand(side, voyage, errandRows);
  if (destination) {
    section("Autopilot on");
    side.pair(...lookout.rowFor(destination));
    if (isRoomy) side.line([span("Steer to take over", THEME.label)]);
  } else {
    section(helm.isFiring ? "Laser on" : "In sights");
    writeTarget(side, voyage.flight, isRoomy);
  }
  section("Nearby");
  const room = side.rowsLeft - NOW_ROWS - (isRoomy ? 2 : 1);
  for (const [label, value, subject] of nearbyRows(instruments, room)) {
    if (subject) offerRow?.(subject);
    side.pair(label, value);
  }
  section("Now");
  writeNow(side, voyage, locale, helm.keys);
}

function writePlace(side: Column, { system, place, day }: Locale, isRoomy: boolean): void {
  side.line([span(place.name.toUpperCase(), THEME.bright)]);
  side.line([span(situation(place), THEME.label)]);
  if (isRoomy) side.line([span(`${system.name} system`, THEME.label)]);
  side.line(dayName(day));
}

function writeSpeed(
  side: Column,
  { voyage, helm, destination }: Instruments,
  isRoomy: boolean,
): void {
  const speed = lengthOf(voyage.flight.craft.velocity);
  side.pair("Speed", metresASecond(speed));
  if (isRoomy) side.bar(speed / TOP_SPEED, SPEED_COLOUR);
  if (helm.throttle === undefined) return;
  if (destination) side.pair("Throttle", "auto");
  else writeThrottle(side, helm.throttle);
}

function writeThrottle(side: Column, throttle: number): void {
  const steps = THROTTLE_SPEEDS.length - 1;
  side.pair("Throttle", [
    span("▮".repeat(throttle), SPEED_COLOUR),
    span("▯".repeat(steps - throttle), THEME.faint),
    span(` ${throttle} of ${steps}`, THEME.bright),
  ]);
}

function writeTarget(side: Column, flight: Flight, isRoomy: boolean): void {
  const rock = rockInSights(flight);
  if (rock) {
    const { name, colour } = ORES[rock.ore];
    side.pair([span(capitalised(name), colour)], `${percent(1 - rock.wear)} left`);
  } else side.line([span("Nothing", THEME.faint)]);
  if (isRoomy) side.bar(rock ? 1 - rock.wear : 0, WEAR_COLOUR);
}
