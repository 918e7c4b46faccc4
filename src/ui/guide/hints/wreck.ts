/** Hints aboard a wreck. Of two that matter at once, the earlier comes first. */
import { MONSTERS } from "../../../content/monsters.ts";
import { tableOf } from "../../../core/tables.ts";
import { threatOf } from "../../../game/crawl/hazards.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { holdingsIn, MEDPATCH_HEALTH } from "../../../game/crawl/using.ts";
import { fallenInSight, lookAround, monstersInSight } from "../../../game/crawl/vision.ts";
import { holderOf, openDoorsBeside } from "../../../game/crawl/walking.ts";
import { LOW_HEALTH } from "../../../game/guide/lead-in-wreck.ts";
import type { Situation } from "../../../game/guide/situation.ts";
import {
  equippedAt,
  type Gear,
  medpatchesIn,
  placeOf,
  readyWeapon,
} from "../../../game/items/gear.ts";
import { spareGrams } from "../../../game/items/handling.ts";
import { currentGuards, totalGuard } from "../../../world/gear/armour.ts";
import { itemGrams } from "../../../world/gear/describe.ts";
import { averageDamage, handOf, roundsLeft, weaponStats } from "../../../world/gear/weapon.ts";
import { isRuin } from "../../../world/ruin/ruin.ts";
import { INVENTORY_KEYS } from "../../panels/inventory/keys.ts";
import { AIM_KEYS } from "../../scenes/crawl/aim.ts";
import { CRAWL_KEYS } from "../../scenes/crawl/keys.ts";
import { say } from "../../words/say.ts";
import { key, sign } from "../wording.ts";
import type { Hint } from "./hint.ts";

export const WRECK_HINTS = tableOf<Hint>()({
  lowHealth: {
    isUrgent: true,
    matters: inWreck((crawl) => crawl.player.health <= LOW_HEALTH && hasPatch(crawl)),
    text: () =>
      say`Health doesn't come back by itself in a wreck. ${key(CRAWL_KEYS.patch)} uses a medpatch, for ${MEDPATCH_HEALTH}.`,
  },
  lastLegs: {
    isUrgent: true,
    matters: inWreck((crawl) => crawl.player.health <= LOW_HEALTH && !hasPatch(crawl)),
    text: () =>
      say`Die here and you lose what you carry. Go out the way you came and you keep it, and heal.`,
  },
  marked: {
    isUrgent: true,
    matters: inView((monster, crawl) => threatOf(crawl, monster).length > 0),
    text: () => say`A cell marked ${sign("×")} will be struck next turn. Step off it.`,
  },
  burning: {
    isUrgent: true,
    matters: inWreck(({ player }) => player.burning > 0),
    text: () =>
      say`You are on fire, for a turn or two. A medpatch, ${key(CRAWL_KEYS.patch)}, smothers the flames.`,
  },
  bleeding: {
    isUrgent: true,
    matters: inWreck(({ player }) => player.bleeding > 0),
    text: () =>
      say`You are bleeding, a little less each turn. A medpatch, ${key(CRAWL_KEYS.patch)}, stops it at once.`,
  },
  held: {
    isUrgent: true,
    matters: inWreck((crawl) => holderOf(crawl) !== undefined),
    text: () => say`Something has hold of you. Kill it, stun it or knock it back to get free.`,
  },
  monster: {
    isUrgent: true,
    matters: inView(() => true),
    text: () =>
      say`Nothing moves until you do. Walk into a monster to hit it. Press ${key(CRAWL_KEYS.aim)} to shoot, or ${key(CRAWL_KEYS.look)} to look.`,
  },
  emptyGun: {
    isUrgent: true,
    matters: inWreck(({ gear }) => roundsLeft(readyWeapon(gear, "gun")) === 0),
    text: () =>
      say`Your gun is empty. ${key(CRAWL_KEYS.reload)} reloads it in a turn, and rounds never run out.`,
  },
  sentry: {
    matters: inView(({ kind }) => MONSTERS[kind].pace === "still" && !!MONSTERS[kind].attack?.gun),
    text: () => say`That one shoots, but can't follow you. Get out of its sight, or shoot back.`,
  },
  crowd: {
    matters: inWreck((crawl) => monstersIn(crawl).length >= 3),
    text: () =>
      say`Back into a doorway, and fewer can reach you. While you aim, ${key(AIM_KEYS.next)} picks the next target.`,
  },
  resistance: {
    matters: inView(({ kind }, { lore }) =>
      Object.values(lore[kind]?.reactions ?? {}).some(
        (reaction) => reaction === "resists" || reaction === "immune",
      ),
    ),
    text: () =>
      say`Monsters take each kind of damage differently. If one weapon does little, try the other.`,
  },
  fallen: {
    matters: inWreck((crawl) => fallenInSight(crawl, lookAround(crawl)).length > 0),
    text: () => say`That one is down, but will get up again. Don't linger.`,
  },
  door: {
    matters: inView(
      (monster, crawl) => monster.awareness === "hunting" && openDoorsBeside(crawl).length > 0,
    ),
    text: () =>
      say`Press ${key(CRAWL_KEYS.closeDoor)} to shut the door beside you. Beasts can't open it.`,
  },
  fullPack: {
    matters: inWreck((crawl) =>
      holdingsIn(crawl).floor.some(({ item }) => itemGrams(item) > spareGrams(crawl.gear)),
    ),
    text: () =>
      say`Your pack is full. Open it with ${key(CRAWL_KEYS.inventory)} and drop something with ${key(INVENTORY_KEYS.drop)}; then ${key(CRAWL_KEYS.pickUp)} picks this up.`,
  },
  betterWeapon: {
    matters: inWreck(({ gear }) => hasBetterWeapon(gear)),
    text: () =>
      say`A weapon in your pack hits harder than yours. Press ${key(CRAWL_KEYS.inventory)}, pick it out, and ready it with ${key(INVENTORY_KEYS.ready)}.`,
  },
  armour: {
    matters: inWreck(({ gear }) => hasArmourToWear(gear)),
    text: () =>
      say`Armour does nothing in a pack. Press ${key(CRAWL_KEYS.inventory)}, pick it out, and wear it with ${key(INVENTORY_KEYS.wear)}.`,
  },
  food: {
    matters: inWreck(
      ({ gear, player }) =>
        player.health <= 2 * LOW_HEALTH && gear.stacks.some(({ item }) => item.category === "food"),
    ),
    text: () =>
      say`Food heals slowly, and saves a medpatch. Press ${key(CRAWL_KEYS.inventory)}, pick it out, and eat it with ${key(INVENTORY_KEYS.eat)}.`,
  },
  log: {
    matters: inWreck(seesFirstLog),
    text: () => say`Walk into a ship's log ${sign("¶")} to read it, and learn what happened here.`,
  },
});

function inWreck(test: (crawl: Crawl) => boolean): Hint["matters"] {
  return ({ voyage }: Situation) => voyage.crawl !== null && test(voyage.crawl);
}

/** Whether any monster in sight passes a test. */
function inView(test: (monster: Monster, crawl: Crawl) => boolean): Hint["matters"] {
  return inWreck((crawl) => monstersIn(crawl).some((monster) => test(monster, crawl)));
}

function monstersIn(crawl: Crawl): Monster[] {
  return monstersInSight(crawl, lookAround(crawl));
}

function hasPatch({ gear }: Crawl): boolean {
  return medpatchesIn(gear.stacks) !== undefined;
}

function seesFirstLog(crawl: Crawl): boolean {
  if (crawl.logsRead.length > 0 || isRuin(crawl.wreck)) return false;
  const sight = lookAround(crawl);
  return crawl.wreck.logs.some(({ x, y }) => sight.has(x, y));
}

function hasBetterWeapon(gear: Gear): boolean {
  return gear.stacks.some(({ item }) => {
    if (item.category !== "weapon") return false;
    const ready = readyWeapon(gear, handOf(item.kind));
    return averageDamage(weaponStats(item)) > averageDamage(weaponStats(ready));
  });
}

function hasArmourToWear(gear: Gear): boolean {
  return gear.stacks.some(({ item }) => {
    const slot = placeOf(item);
    if (item.category !== "armour" || !slot) return false;
    return !equippedAt(gear, slot) && totalGuard(currentGuards(item)) > 0;
  });
}
