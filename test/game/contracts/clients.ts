/** Voyages brought to a board that has a given kind of work. */
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { sitesAround } from "../../../src/game/contracts/distances.ts";
import { boardsAt } from "../../../src/game/contracts/notices.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { playContracts } from "../../../src/game/contracts/play.ts";
import { arrive } from "../../../src/game/flight/arrival.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { CAPTAIN } from "../voyage/voyages.ts";

/** Someone whom every people trusts, with money for fuel. */
export function veteran(seed = "1312") {
  const voyage = newVoyage(seed, CAPTAIN);
  voyage.credits = 2000;
  for (const people of ALL_PEOPLES) voyage.ledger.standing[people] = 30;
  return voyage;
}

function setDown(voyage, system, place) {
  const { day } = voyage;
  Object.assign(voyage.whereabouts, { system, place, departed: day, arrived: day });
  voyage.visited = [...new Set([...voyage.visited, system])];
  voyage.flight = arrive(surroundingsOf(voyage).locale, voyage.workings, day);
}

/** Sets a landed voyage down in one city after another, and yields each offer there. */
export function* offersRound(voyage) {
  for (const { site } of sitesAround(voyage.seed, voyage.whereabouts.system)) {
    for (const place of systemOf(voyage.seed, site.n).places.filter(({ city }) => city)) {
      setDown(voyage, site.n, place.id);
      for (const board of boardsAt(place)) yield* offersAt(voyage, board);
    }
  }
}

export function take(voyage, { board, id }) {
  return playContracts(voyage, { type: "take", board, id });
}

const found = new Map();

/** A veteran standing before an offer of that kind. */
export function offered(template, seed = "1312") {
  const key = `${seed}/${template}`;
  if (!found.has(key)) {
    const voyage = veteran(seed);
    const offer = offersRound(voyage).find(({ contract }) => contract.template === template);
    found.set(key, { voyage, offer });
  }
  return structuredClone(found.get(key));
}

/** A veteran who has just taken one. */
export function engaged(template, seed = "1312") {
  const { voyage, offer } = offered(template, seed);
  take(voyage, offer.contract);
  return { voyage, contract: voyage.ledger.open[0], plan: offer.plan };
}

export function keepsakesOf({ gear, lockers }) {
  return [...gear.stacks, ...lockers].filter(({ item }) => item.category === "keepsake");
}
