/** One living, trip after trip, with an account of what it has earned. */

import { STANDING } from "../../../src/content/contracts/ranks.ts";
import { ALL_FITTINGS, FITTINGS } from "../../../src/content/fittings.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { fullBill } from "../../../src/game/trade/armourer/mending.ts";
import { termsAt } from "../../../src/game/trade/armourer/terms.ts";
import { levelOf, upgradePrice } from "../../../src/game/trade/shipyard.ts";
import { cityOf } from "../../../src/game/trade/shops.ts";
import { outfitted, plainVoyage } from "../captain/outfit.ts";
import { callAt } from "../captain/walking.ts";
import { LIVINGS } from "./livings.ts";
import { hasCity, placesHere, putIn } from "./roving.ts";
import { TimedCaptain } from "./timed-captain.ts";

export const UPGRADES = ALL_FITTINGS.flatMap((fitting) => FITTINGS[fitting].upgrades);

/** It keeps back enough for two jumps. */
const FUEL_MONEY = 100;
/** One to wear, and one for after a death. */
const OUTFITS = 2;

/** What a career starts with, and the most dangerous wreck that it will board in that. */
const GEAR = {
  starting: { voyageOf: plainVoyage, mostDanger: 2 },
  relics: { voyageOf: relicsOnly, mostDanger: 4 },
  good: { voyageOf: wellFound, mostDanger: 4 },
};

/** The arms of a veteran, in a ship that has everything still to buy. */
function relicsOnly(seed) {
  const voyage = outfitted(plainVoyage(seed), OUTFITS);
  voyage.gear.limitGrams = plainVoyage(seed).gear.limitGrams;
  return voyage;
}

/** Relics, the first of every fitting, and the best standing with every people. */
function wellFound(seed) {
  const voyage = outfitted(plainVoyage(seed), OUTFITS);
  Object.assign(voyage.ship, { racks: 1, lenses: 1, tanks: 1 });
  for (const people of ALL_PEOPLES) voyage.ledger.standing[people] = STANDING.max;
  voyage.credits = 500;
  return voyage;
}

export class Career {
  readonly captain;
  readonly voyage;
  readonly mostDanger;
  /** When it was last in each system. */
  readonly lastCalls = new Map();
  trips = 0;
  upgrades = 0;
  private outlay;

  constructor(
    seed,
    private readonly living,
    gear,
  ) {
    this.voyage = GEAR[gear].voyageOf(seed);
    this.mostDanger = GEAR[gear].mostDanger;
    this.captain = new TimedCaptain(this.voyage);
    this.outlay = -this.voyage.credits;
  }

  /** After fuel, berths, fees, mending and medpatches, and before upgrades. Unsold goods count for nothing. */
  get earned() {
    return this.voyage.credits - this.voyage.debt + this.outlay;
  }

  makeTrip() {
    LIVINGS[this.living](this.captain, this);
    this.mend();
    this.trips++;
  }

  private mend() {
    const { captain, voyage } = this;
    const city = cityOf(voyage);
    if (!city) return;
    const terms = termsAt({ seed: voyage.seed, system: city.system.n, place: city.place.id });
    const { credits } = fullBill(voyage, terms);
    if (credits === 0 || credits + FUEL_MONEY > voyage.credits) return;
    callAt(captain, "armourer");
    captain.atArmourer({ type: "mendAll" });
  }

  /** Buys the cheapest upgrades that it can, going on to this system's city if it hopes to afford one. */
  refit() {
    const { captain, voyage } = this;
    const isHopeful = nextUpgrades(voyage).some(({ upgrade }) => upgrade.value <= voyage.credits);
    if (isHopeful && !cityOf(voyage) && placesHere(voyage, hasCity).length > 0)
      putIn(captain, hasCity);
    for (let next = affordable(voyage); next; next = affordable(voyage)) {
      callAt(captain, "shipyard");
      const events = captain.atCounter("shipyard", { type: "fit", fitting: next.fitting });
      this.outlay += sumOf(events, ({ credits }) => credits);
      this.upgrades++;
    }
  }
}

function nextUpgrades(voyage) {
  return ALL_FITTINGS.map((fitting) => {
    return { fitting, upgrade: FITTINGS[fitting].upgrades[levelOf(voyage, fitting)] };
  })
    .filter(({ upgrade }) => upgrade)
    .sort((a, b) => a.upgrade.value - b.upgrade.value);
}

function affordable(voyage) {
  const city = cityOf(voyage);
  const canPay = ({ fitting, upgrade }) =>
    upgradePrice(city, fitting, upgrade) + FUEL_MONEY <= voyage.credits;
  return city && nextUpgrades(voyage).find(canPay);
}
