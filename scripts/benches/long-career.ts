/** A character with years behind them, for measuring how saves grow. */
import { ALL_MONSTERS } from "../../src/content/monsters.ts";
import { Dice } from "../../src/core/dice.ts";
import { span } from "../../src/core/spans.ts";
import { beginCrawl } from "../../src/game/crawl/begin.ts";
import { remainsOf } from "../../src/game/crawl/remains.ts";
import { LOCKER_LIMIT_GRAMS } from "../../src/game/items/gear.ts";
import { KEPT } from "../../src/game/logbook/logbook.ts";
import { KEPT_WHOLE, keepRuin } from "../../src/game/ruins/state.ts";
import { addMessage } from "../../src/game/turns/messages.ts";
import { followTipOff } from "../../src/game/voyage/boarding.ts";
import { newVoyage, type Voyage } from "../../src/game/voyage/voyage.ts";
import { tipOffDerelict } from "../../src/world/derelict/generate.ts";
import { identifyWreck } from "../../src/world/derelict/identity.ts";
import { rollArmour, rollWeapon } from "../../src/world/gear/roll.ts";
import { birthSignOf } from "../../src/world/sky/birth.ts";
import { galaxyOf } from "../../src/world/space/galaxy.ts";
import { systemOf } from "../../src/world/space/system.ts";

/** At this many times a long career, every list that has a limit has reached it. */
export const FULL_SCALE = 10;

const WRECKS = 100;
const DAYS = 3 * 365;
const MESSAGES = 100;
/** Wrecks that are kept whole, since their beacons still call. */
const OPEN_WRECKS = 1;
/** Few things weigh less, so lockers full of anything else make a shorter list. */
const LIGHT_GRAMS = 500;

/** `scale` times a career of 100 wrecks in three years, which stands aboard one more. */
export function longCareer(scale: number, seed = "7"): Voyage {
  const voyage = newVoyage(seed, { name: "Ilo Vane", people: "cant", ship: "Slow Return" });
  const dice = Dice.at(seed, "bench/career");
  const share = (most: number) => Math.ceil(most * Math.min(1, scale / FULL_SCALE));
  voyage.day = scale * DAYS;
  board(voyage, scale * WRECKS);
  explore(voyage, share(galaxyOf(seed).systems.length));
  keepWhole(voyage, scale * OPEN_WRECKS, share(KEPT_WHOLE));
  hoard(voyage, dice, share(LOCKER_LIMIT_GRAMS / LIGHT_GRAMS), share(KEPT.finds));
  for (const kind of ALL_MONSTERS) voyage.lore[kind] = { kills: scale, reactions: {} };
  for (let count = 0; count < scale * MESSAGES; count++) {
    const line = [span("You hit ", 0xc8c8d0), span(`the bilge-hound for ${count}.`, 0xe05040)];
    addMessage(voyage.messages, line);
  }
  followTipOff(voyage);
  return voyage;
}

function board({ seed, boardings, logbook, day }: Voyage, count: number): void {
  for (let index = 0; index < count; index++) {
    const { name, people, hull, danger } = identifyWreck(seed, `wreck/${index}`);
    const visit = { day: (day * index) / count, kills: index % 9, explored: (index % 97) / 97 };
    boardings.push({ name, people, hull, danger, ending: "left", ...visit });
    if (index % FULL_SCALE > 0) continue;
    const left = { boarding: index, things: 3, worth: 120 };
    logbook.wrecks.push({ id: `1/${index}`, day, isHeardOf: true, isSeen: true, visit: left });
  }
}

function explore(voyage: Voyage, systems: number): void {
  const { seed, visited, logbook, day } = voyage;
  for (let system = 1; system <= systems; system++) {
    if (visited.includes(system)) continue;
    visited.push(system);
    logbook.systems.push({ system, day });
    for (const { id: place } of systemOf(seed, system).places) {
      logbook.places.push({ system, place, day, landed: day });
    }
  }
}

/** A ruin's remains are a wreck's in all but their walls, so wrecks stand in for both. */
function keepWhole(voyage: Voyage, wrecks: number, ruins: number): void {
  const { seed, captain, gear, day } = voyage;
  const boarder = { gear, lore: {}, boons: birthSignOf(seed, captain).boons };
  const remains = (n: number) =>
    remainsOf(beginCrawl(tipOffDerelict(seed, n), boarder, Dice.at(seed, `bench/${n}`)));
  for (let n = 1; n <= wrecks; n++) {
    voyage.wrecks.push({ id: `1/${n}`, system: 1, lastDay: day, remains: remains(n) });
  }
  for (let n = 1; n <= ruins; n++) {
    keepRuin(voyage.ruins, { system: n, place: "1", remains: remains(wrecks + n) });
  }
}

function hoard({ lockers, logbook, day }: Voyage, dice: Dice, stored: number, finds: number): void {
  const roll = () => ({ item: dice.chance(0.5) ? rollWeapon(dice) : rollArmour(dice), count: 1 });
  for (let acquired = 0; acquired < stored; acquired++) {
    lockers.push({ ...roll(), acquired, isEquipped: false });
  }
  for (let count = 0; count < finds; count++) {
    logbook.finds.push({ system: 1, place: "1", day, stack: roll() });
  }
}
