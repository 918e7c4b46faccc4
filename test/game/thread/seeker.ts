/** Follows the thread's leads by the player's commands. Flying, fighting and earning are skipped. */
import { shiftStanding } from "../../../src/game/contracts/standing.ts";
import { acquire } from "../../../src/game/items/gear.ts";
import { keepsakeIn } from "../../../src/game/items/keepsakes.ts";
import { nextLead } from "../../../src/game/thread/lead.ts";
import { playThread } from "../../../src/game/thread/play.ts";
import { boardWreck } from "../../../src/game/voyage/boarding.ts";
import { comeHome } from "../../../src/game/voyage/homecoming.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { beaconsInSystem } from "../../../src/game/voyage/wrecks.ts";
import { routeBetween } from "../../../src/world/space/routes.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { placeCraft } from "../voyage/voyages.ts";

export function flyTo(voyage, { system, place }) {
  const { whereabouts } = voyage;
  if (whereabouts.system === system && whereabouts.place === place) return [];
  playVoyage(voyage, { type: whereabouts.post.at === "dock" ? "takeOff" : "sit" });
  const { systems } = routeBetween(surroundingsOf(voyage).galaxy, whereabouts.system, system);
  const events = systems.flatMap((n) => {
    voyage.ship.fuel = 4;
    return playVoyage(voyage, { type: "jump", system: n });
  });
  return place ? [...events, ...playVoyage(voyage, { type: "travel", place })] : events;
}

export function land(voyage) {
  if (voyage.whereabouts.isLanded) return;
  playVoyage(voyage, { type: "sit" });
  placeCraft(voyage, { x: 0, y: 0 });
  playVoyage(voyage, { type: "land" });
}

export function waitUntil(voyage, day) {
  const events = [];
  while (voyage.day < day)
    events.push(...playVoyage(voyage, { type: "wait", until: Math.min(day, voyage.day + 10) }));
  return events;
}

/** Goes into the wreck or the ruin that a lead names. False if the wreck isn't there. */
export function goIn(voyage, lead) {
  flyTo(voyage, lead.at);
  if (lead.step === "delve") {
    land(voyage);
    playVoyage(voyage, { type: "enterRuin" });
    return true;
  }
  waitUntil(voyage, lead.notBefore);
  const beacon = beaconsInSystem(voyage).find(({ id }) => id === lead.wreckId);
  if (beacon) boardWreck(voyage, beacon);
  return beacon !== undefined;
}

export function carryOut(voyage, tag, end = { ending: "left" }) {
  const { crawl } = voyage;
  const pile = crawl.piles.find(({ stacks }) => keepsakeIn(stacks, tag));
  const stack = keepsakeIn(pile.stacks, tag);
  pile.stacks = pile.stacks.filter((other) => other !== stack);
  crawl.piles = crawl.piles.filter(({ stacks }) => stacks.length > 0);
  acquire(crawl.gear, stack);
  return comeHome(voyage, crawl, { type: "ended", ...end });
}

function nearestCity(voyage) {
  const { galaxy, system, place } = surroundingsOf(voyage);
  if (place.city) return { system: system.n, place: place.id };
  const [nearest] = galaxy.systems
    .filter(({ kind }) => kind === "seat" || kind === "settled")
    .sort(
      (a, b) =>
        Math.hypot(a.x - system.x, a.y - system.y) - Math.hypot(b.x - system.x, b.y - system.y),
    );
  return { system: nearest.n, place: systemOf(voyage.seed, nearest.n).capital };
}

function follow(voyage) {
  const lead = nextLead(voyage);
  if (lead.step === "earnStanding") shiftStanding(voyage, { people: lead.people, by: 30 });
  if (lead.step === "reach") flyTo(voyage, lead);
  if ((lead.step === "board" || lead.step === "delve") && goIn(voyage, lead))
    carryOut(voyage, lead.tag);
  if (lead.step === "witness") {
    flyTo(voyage, lead.at);
    waitUntil(voyage, lead.day);
  }
  if (lead.step !== "consult") return;
  flyTo(voyage, lead.at ?? nearestCity(voyage));
  land(voyage);
  waitUntil(voyage, lead.notBefore);
  voyage.credits = Math.max(voyage.credits, lead.credits);
  if (JSON.stringify(nextLead(voyage)) === JSON.stringify(lead))
    playThread(voyage, lead.venue, lead.command);
}

export function followUntil(voyage, isThere, afterEach = () => {}) {
  for (let steps = 0; !isThere(nextLead(voyage), voyage); steps++) {
    if (steps > 60) throw new Error(`stuck at ${JSON.stringify(nextLead(voyage))}`);
    follow(voyage);
    afterEach(voyage);
  }
  return voyage;
}
