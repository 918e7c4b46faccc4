/** Flight in words. */
import { ORES } from "../../../content/ores.ts";
import { lineText } from "../../../core/spans.ts";
import { lengthOf } from "../../../core/vectors.ts";
import { counted } from "../../../core/words.ts";
import type { Destination } from "../../../game/flight/autopilot.ts";
import { rockInSights } from "../../../game/flight/laser.ts";
import { isAtRest } from "../../../game/flight/state.ts";
import { bearingOf } from "../../../game/flight/steering.ts";
import { firstKey } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import { spokenKey } from "../../reader/speech.ts";
import { storesInWords } from "../../reader/stores.ts";
import { nextErrandInWords } from "../../widgets/next-errand.ts";
import { dayName } from "../../words/days.ts";
import {
  clockBearing,
  destinationName,
  kilometres,
  metresASecond,
  situation,
} from "../../words/flight.ts";
import { THROTTLE_SPEEDS } from "./helm.ts";
import type { FlightAction } from "./keys.ts";
import { deedsNow } from "./now.ts";
import { portentsInWords } from "./portents.ts";
import type { Instruments } from "./status.ts";

/** Anything nearer would be "0.0 km" away. */
const CLOSE = 5;
/** What depends on where the ship is. The line of keys has the rest. */
const LOCAL_DEEDS: readonly FlightAction[] = ["laser", "land", "board", "getUp"];

/** The autopilot says when it sets off and when it arrives, and nothing changes in between. */
export function narrateFlight(instruments: Instruments): Narration {
  const { voyage, locale, lookout, destination } = instruments;
  const { place, system, day } = locale;
  const standing = [
    `${place.name}, ${system.name} system. ${situation(place)}. ${dayName(day)}.`,
    ...storesInWords(voyage),
    ...nextErrandInWords(voyage),
    ...portentsInWords(lookout.portents),
  ];
  if (destination)
    return { status: [...standing, "Under autopilot. Steer to take over."], items: [] };
  const near = lookout.destinations().toSorted((a, b) => lookout.gapTo(a) - lookout.gapTo(b));
  return {
    status: [...standing, motion(instruments), sights(instruments), deeds(instruments)],
    items: near.map((each) => sighting(each, instruments)),
  };
}

function motion({ voyage, helm: { throttle = 0 } }: Instruments): string {
  const { craft } = voyage.flight;
  const set = THROTTLE_SPEEDS[throttle] ?? 0;
  if (set > 0)
    return `Throttle ${throttle} of ${THROTTLE_SPEEDS.length - 1}, for ${metresASecond(set)}.`;
  return isAtRest(craft) ? "Stopped." : `Braking from ${metresASecond(lengthOf(craft.velocity))}.`;
}

function sights({ voyage, helm }: Instruments): string {
  const rock = rockInSights(voyage.flight);
  const target = rock ? `a ${rock.size} rock of ${ORES[rock.ore].name}` : "nothing";
  return helm.isFiring
    ? `Laser on, cutting ${target}.`
    : `Laser off, with ${target} in its sights.`;
}

function deeds({ voyage, locale, helm }: Instruments): string {
  const possible = deedsNow(voyage, locale)
    .filter(({ action, obstacle }) => LOCAL_DEEDS.includes(action) && !obstacle)
    .map(({ action, name }) => `${spokenKey(firstKey(helm.keys[action]))} ${name}`);
  return possible.length > 0 ? `Now: ${possible.join(", ")}.` : "Too fast to land or board.";
}

/** "Wreck Patient Ember, quiet: 600 metres at 2 o'clock." */
function sighting(thing: Destination, { voyage, lookout }: Instruments): string {
  const { craft, rocks, nuggets } = voyage.flight;
  const name =
    destinationName(thing) + lineText([...lookout.remarkOn(thing), ...lookout.errandsAt(thing)]);
  const gap = lookout.gapTo(thing);
  const distance = gap < CLOSE ? "close by" : kilometres(gap);
  const where = `${distance} ${clockBearing(bearingOf(craft, thing.at))}`;
  const sentence = `${thing.type === "wreck" ? "Wreck " : ""}${name}: ${where}.`;
  if (thing.type === "rock") return `${sentence} ${counted(rocks.length, "rock")} in all.`;
  return thing.type === "ore" ? `${sentence} ${counted(nuggets.length, "ton")} in all.` : sentence;
}
