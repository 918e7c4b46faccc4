/** Hints about the voyage at large. Of two that matter at once, the earlier comes first. */

import { tableOf } from "../../../core/tables.ts";
import { isSlow, landingRefusal } from "../../../game/flight/approach.ts";
import { hasRoom } from "../../../game/flight/scoop.ts";
import { belongingsOf, type Situation } from "../../../game/guide/situation.ts";
import { gramsOf, medpatchesIn, wornArmour } from "../../../game/items/gear.ts";
import { hasMarket } from "../../../game/trade/market.ts";
import { isStranded } from "../../../game/voyage/chart.ts";
import { oreTons } from "../../../game/voyage/ship.ts";
import { currentGear, type Voyage } from "../../../game/voyage/voyage.ts";
import { beaconsInSystem, wreckVisit } from "../../../game/voyage/wrecks.ts";
import { isHalfWorn } from "../../../world/gear/armour.ts";
import { isArms } from "../../../world/gear/item.ts";
import { isFailing } from "../../../world/space/beacons.ts";
import { ANYWHERE_KEYS } from "../../anywhere.ts";
import { INVENTORY_KEYS } from "../../panels/inventory/keys.ts";
import { PAUSE_KEYS } from "../../panels/pause-menu.ts";
import { ABOARD_KEYS } from "../../scenes/aboard/scene.ts";
import { FLIGHT_KEYS, THROTTLE_KEYS } from "../../scenes/flight/keys.ts";
import { STAR_MAP_KEYS } from "../../scenes/maps/star-map.ts";
import { TOWN_KEYS } from "../../scenes/town/scene.ts";
import { say } from "../../words/say.ts";
import { key, sign } from "../wording.ts";
import { at, type Hint, isTaught } from "./hint.ts";

/** A wreck is worth a warning from this danger up, and a shipyard a visit with these credits. */
const GRAVE_DANGER = 3;
const FITTING_MONEY = 1000;
/** The share of a pack's limit from which it is worth emptying. */
const HEAVY = 0.8;

export const VOYAGE_HINTS = tableOf<Hint>()({
  welcome: {
    matters: at("aboard", () => true),
    text: () =>
      say`Each hint shows only once. To turn off hints or the first steps, press ${key(ABOARD_KEYS.menu)}, then ${key(PAUSE_KEYS.settings)}, for settings.`,
  },
  stranded: {
    isUrgent: true,
    matters: at("helm", ({ voyage }) => isStranded(voyage)),
    text: () =>
      say`Your tank is empty, and nobody here sells fuel. ${key(FLIGHT_KEYS.starMap)}, then ${key(STAR_MAP_KEYS.tow)}, calls a tow, even on credit.`,
  },
  tooFast: {
    matters: at(
      "helm",
      ({ voyage, locale }) => landingRefusal(voyage.flight, locale) === "tooFast",
    ),
    text: (hasHeldKeys) =>
      hasHeldKeys
        ? say`You must be slow to land, dock or board. Hold ${key(FLIGHT_KEYS.slower)} to brake.`
        : say`You must be slow to land, dock or board. ${key(THROTTLE_KEYS.stop)} brings you to a stop.`,
  },
  fullHold: {
    matters: at("helm", ({ voyage }) => !hasRoom(voyage.ship)),
    text: () =>
      say`Your hold is full. On the map, ${key(FLIGHT_KEYS.systemMap)}, a station ${sign("¤")} or a city ${sign("⌂")} will buy the ore.`,
  },
  moreOre: {
    matters: at(
      "helm",
      ({ voyage }) =>
        oreTons(voyage.ship) > 0 && hasRoom(voyage.ship) && voyage.flight.rocks.length > 0,
    ),
    text: () =>
      say`Every piece of a broken rock holds more ore. A full hold makes the trip worth more.`,
  },
  graveWreck: {
    matters: at("helm", ({ locale }) =>
      locale.wrecks.some(({ beacon }) => beacon.danger >= GRAVE_DANGER),
    ),
    text: () =>
      say`A wreck's diamonds ${sign("◆")} are its danger. For three or more, bring armour and medpatches.`,
  },
  lastFuel: {
    matters: at("helm", ({ voyage }) => voyage.ship.fuel === 1),
    text: () =>
      say`You have fuel for one jump. Stations and shipyards sell more; trips within a system use none.`,
  },
  failingBeacon: {
    matters: at("helm", (here) => isTaught(here) && hasFailingBeacon(here)),
    text: () =>
      say`A beacon is failing: ${sign("(!)")} on the map, ${key(FLIGHT_KEYS.systemMap)}. Go straight there, and the wreck will wait.`,
  },
  stars: {
    matters: at("helm", (here) => isTaught(here) && here.voyage.visited.length === 1),
    text: () =>
      say`This is one star of about ninety. ${key(FLIGHT_KEYS.starMap)} opens the star map; each jump burns one of your fuel.`,
  },
  getUp: {
    matters: at("helm", (here) => here.voyage.visited.length > 1 && isSlow(here.voyage.flight)),
    text: () =>
      say`When you are slow, ${key(FLIGHT_KEYS.getUp)} gets you up to walk about your ship. It holds station meanwhile.`,
  },
  setback: {
    matters: at("aboard", ({ voyage }) =>
      ["died", "abandoned"].includes(voyage.boardings.at(-1)?.ending ?? ""),
    ),
    text: () =>
      say`You still have your ship, credits and lockers. Stow what you can't bear to lose before you board.`,
  },
  lockers: {
    matters: at(
      "aboard",
      ({ voyage: { gear } }) => gramsOf(gear.stacks) >= HEAVY * gear.limitGrams,
    ),
    text: () =>
      say`Make room in your pack: ${key(ABOARD_KEYS.inventory)}, then ${key(INVENTORY_KEYS.move)}, stows a thing. Buyers deal with your lockers too.`,
  },
  debt: {
    matters: ({ voyage, setting }) => setting !== "wreck" && voyage.debt > 0,
    text: () => say`You are in debt. Whatever you sell pays that off first.`,
  },
  artifact: {
    matters: ({ voyage }) =>
      belongingsOf(voyage).some(({ item }) => item.category === "artifact" && !item.isIdentified),
    text: () =>
      say`Nobody knows what that artifact ${sign("*")} is worth. A city's scholar will tell you, and make an offer.`,
  },
  spareArms: {
    matters: at("dock", ({ voyage, place }) => hasMarket(place) && hasSpareArms(voyage)),
    text: () =>
      say`A dock buys only ore and salvage. For spare weapons and armour, find a city's armourer.`,
  },
  wornArmour: {
    matters: ({ voyage }) => wornArmour(currentGear(voyage)).some(isHalfWorn),
    text: () =>
      say`Your armour is more than half worn, and guards less. A city's armourer will mend it.`,
  },
  noMedpatches: {
    matters: at("town", ({ voyage }) => !medpatchesIn(belongingsOf(voyage))),
    text: () => say`You have no medpatches left. The city's doctor sells them.`,
  },
  fittings: {
    matters: at("town", ({ voyage }) => voyage.credits >= FITTING_MONEY),
    text: () =>
      say`With that much, see the shipyard: it fits a bigger hold, tank or pack, and a faster laser.`,
  },
  city: {
    matters: at("town", isTaught),
    text: () =>
      say`Press ${key(TOWN_KEYS.map)} for a map. ${key(TOWN_KEYS.talk)} asks a passer-by the way, and ${key(TOWN_KEYS.goTo)} walks you to any shop you know of.`,
  },
  tavern: {
    matters: at("town", (here) => isTaught(here) && here.voyage.boardings.length > 0),
    text: () =>
      say`A round at a tavern buys a true rumour: where a wreck lies, or where an ore sells best.`,
  },
  journal: {
    matters: at("dock", (here) => hasMarket(here.place) && here.voyage.visited.length > 1),
    text: () =>
      say`Prices differ from place to place. Your journal, ${key(ANYWHERE_KEYS.journal)}, keeps those that you have seen.`,
  },
});

function hasSpareArms({ gear, lockers }: Voyage): boolean {
  const spare = [...gear.stacks.filter(({ isEquipped }) => !isEquipped), ...lockers];
  return spare.some(({ item }) => isArms(item));
}

function hasFailingBeacon({ voyage, place }: Situation): boolean {
  return beaconsInSystem(voyage).some(
    (beacon) =>
      beacon.place !== place.id &&
      isFailing(beacon, voyage.day) &&
      wreckVisit(voyage, beacon) === "new",
  );
}
