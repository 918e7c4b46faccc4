/** Characters for tests to find already saved. */
import { join } from "node:path";
import { ALL_MONSTERS, MONSTERS } from "../../src/content/monsters.ts";
import { Dice } from "../../src/core/dice.ts";
import { acquire, shelve } from "../../src/game/items/gear.ts";
import { ENDINGS, newVoyage } from "../../src/game/voyage/voyage.ts";
import { Saves } from "../../src/store/saves.ts";
import { identifyWreck } from "../../src/world/derelict/identity.ts";
import { rollArmour, rollWeapon } from "../../src/world/gear/roll.ts";

export function savesIn(home: string) {
  return join(home, "data", "orrery", "saves");
}

export function beginner(name: string, captain = {}) {
  return newVoyage("1312", { name, people: "drift", ship: "Heron", ...captain });
}

/** Saves some voyages, the last as the last played, and gives their files' paths. */
export function saveAll(home: string, ...voyages) {
  const saves = new Saves(savesIn(home));
  return voyages.map((voyage) => {
    const save = saves.create(voyage);
    // `create` carries on if it can't write, and a test must not.
    save.write();
    save.close();
    return join(saves.folder, `${save.id}.json`);
  });
}

/** Someone with twenty wrecks behind them, full lockers, and notes on every monster. */
export function veteran(name: string, captain = {}) {
  const voyage = { ...beginner(name, captain), day: 214, credits: 18_400 };
  const dice = Dice.at("1", "veteran");
  acquire(voyage.gear, { item: rollArmour(dice), count: 1 }).isEquipped = true;
  for (let index = 0; index < 20; index++) {
    const item = index % 2 ? rollWeapon(dice) : rollArmour(dice);
    shelve(voyage.lockers, { item, count: 1, acquired: 1, isEquipped: false });
    const { name, people, hull, danger } = identifyWreck("1", `wreck/${index}`);
    const ending = ENDINGS[index % ENDINGS.length];
    const death = ending === "died" ? { killer: "a bilge-hound" } : {};
    const outcome = { day: index * 10, ending, ...death, kills: index, explored: dice.fraction() };
    voyage.boardings.push({ name, people, hull, danger, ...outcome });
  }
  for (const kind of ALL_MONSTERS) {
    const reactions = { pierce: "normal", ...MONSTERS[kind].reactions };
    voyage.lore[kind] = { kills: dice.int(0, 30), reactions };
  }
  return voyage;
}
