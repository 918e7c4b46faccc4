/** What the game says about getting from place to place, and dealing at a dock. */

import { THEME } from "../../art/theme.ts";
import { SALVAGE } from "../../content/goods.ts";
import { HULLS } from "../../content/hulls.ts";
import { ORES } from "../../content/ores.ts";
import { PEOPLES } from "../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../content/systems.ts";
import { GROUNDS } from "../../content/terrains.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { isNameIn } from "../../core/tables.ts";
import { counted, listed, withArticle } from "../../core/words.ts";
import type { CargoRefusal, Offer } from "../../game/trade/cargo.ts";
import type { VoyageEvent, VoyageRefusal } from "../../game/voyage/commands.ts";
import { LONGEST_WAIT } from "../../game/voyage/wait.ts";
import type { Wreck } from "../../world/derelict/derelict.ts";
import type { Place } from "../../world/space/types.ts";
import { theShip } from "./characters.ts";
import { dayName } from "./days.ts";
import { describeHiring, describeReckoning } from "./delves.ts";
import { dangerSpan } from "./labels.ts";
import { creditsSpan, describeSale } from "./money.ts";
import { say } from "./say.ts";
import { duration } from "./time.ts";

const REFUSALS: Readonly<Record<VoyageRefusal | CargoRefusal, string>> = {
  notHere: "You can't do that from here.",
  tooFast: "You are going too fast. Brake first.",
  tooFar: "You are too far off. Fly over the world, or up to the station.",
  noGround: "There is nothing here to land on.",
  noWreck: "There is no wreck alongside.",
  noRuin: "There is no ruin here.",
  noDelve: "There is no mine or vault here.",
  noFrame: "You have no frame down there.",
  frameStanding: "You must give up the frame that you left standing before you hire another.",
  cantAffordFrame: "You can't afford a frame.",
  vacuum: "There is only vacuum out there.",
  alreadyHere: "You are there already.",
  uncharted: "You don't know the way there.",
  notEnoughFuel: "You haven't the fuel.",
  notStranded: "Tugs come only for those with no fuel, where none is sold.",
  noMarket: "There is nobody here to deal with.",
  alreadyPast: "That time has come already.",
  tooLongToHold: `Away from a port, you can wait ${LONGEST_WAIT.holding} days at a time.`,
  tooLongToBerth: `No port lets a berth for more than ${LONGEST_WAIT.berthed} days at a time.`,
  nothingToSell: "You have none to sell.",
  tankFull: "The tank is full.",
  cantAfford: "You can't afford it.",
};

export function describeVoyageEvent(event: VoyageEvent): Line | undefined {
  switch (event.type) {
    case "refused":
      return [span(REFUSALS[event.reason], THEME.warning)];
    case "landed":
      return describeLanding(event.place);
    case "tookOff":
      return event.place.type === "station"
        ? say`The clamps let go, and you back away from ${event.place.name}.`
        : say`You climb away from ${event.place.name}.`;
    case "gotUp":
      return say`You get up. The ship holds station.`;
    case "boarded":
      return event.isReturn
        ? say`You are back aboard ${theShip(event.beacon.name)}. Whatever you left alive has rested too.`
        : say`You cut in through the airlock of ${introduce(event.beacon)}`;
    case "enteredRuin":
      return event.isReturn
        ? say`You go back down into ${event.site.name}.`
        : say`You light your lamp, and go down into ${event.site.name}.`;
    case "hiredFrame":
      return describeHiring(event);
    case "droppedLink":
      return describeReckoning(event);
    case "travelled":
      return say`After ${duration(event.days)} you reach ${event.place.name}.`;
    case "jumped": {
      const { name, people, kind } = event.site;
      const holder = span(`${PEOPLES[people].name} space`, PEOPLES[people].colour);
      const trip = `${counted(event.jumps, "jump")} and ${duration(event.days)}`;
      return say`After ${trip} you come out at the edge of ${name}, in ${holder}. ${SYSTEM_KINDS[kind].about}`;
    }
    case "towed": {
      const owing = event.owed > 0 ? say`, and you are left owing ${creditsSpan(event.owed)}` : "";
      const bill = say`It costs ${creditsSpan(event.paid + event.owed)}${owing}.`;
      return say`After ${duration(event.days)} on a tow line, you are cast off in ${event.site.name}. ${bill}`;
    }
    case "waited":
      return describeWait(event);
    case "sold":
      return describeSale(goodsPhrase(event.offers), event);
    case "boughtFuel":
      return say`You take on fuel for ${counted(event.jumps, "jump")}, for ${creditsSpan(event.credits)}.`;
    default:
      return undefined;
  }
}

/** "the Patient Ember, a Cant ore hauler. She feels quiet." */
export function introduce({
  name,
  people,
  hull,
  danger,
}: Pick<Wreck, "name" | "people" | "hull" | "danger">): Line {
  const ship = withArticle(`${PEOPLES[people].name} ${HULLS[hull].name}`);

  return [
    span(`${theShip(name)}, ${ship}. She feels `, THEME.bright),
    dangerSpan(danger),
    span(".", THEME.bright),
  ];
}

function describeWait({ days, until, paid, owed }: Extract<VoyageEvent, { type: "waited" }>): Line {
  const wait = say`You wait ${duration(days)}, until ${dayName(until).toLowerCase()}.`;
  if (paid + owed === 0) return wait;
  const owing = owed > 0 ? say`, and you are left owing ${creditsSpan(owed)}` : "";
  return say`${wait} The berth costs ${creditsSpan(paid + owed)}${owing}.`;
}

function describeLanding({ type, name, city, world }: Place): Line {
  if (type === "station") return say`You dock at ${name}.`;
  if (city) return say`You set down outside ${city}. The airlock is aft.`;
  const isGiant = world && !isNameIn(GROUNDS, world.terrain);
  return isGiant ? say`You hang in the cloud tops of ${name}.` : say`You set down on ${name}.`;
}

/** One lot by its name; several by their total. */
function goodsPhrase(offers: readonly Offer[]): string {
  const [first] = offers;
  if (first && offers.length === 1) {
    const { lot, count } = first;
    if (lot.type === "ore") return `${count} t of ${ORES[lot.kind].name}`;
    return count === 1
      ? withArticle(SALVAGE[lot.kind].name)
      : counted(count, SALVAGE[lot.kind].name);
  }
  const countOf = (type: string) =>
    sumOf(offers, ({ lot, count }) => (lot.type === type ? count : 0));
  const [tons, pieces] = [countOf("ore"), countOf("salvage")];
  const parts = [
    tons > 0 ? `${tons} t of ore` : "",
    pieces > 0 ? counted(pieces, "piece of salvage") : "",
  ];
  return listed(parts.filter((part) => part !== ""));
}
