import * as v from "valibot";
import { ALL_ARMOUR, SLOTS } from "../../content/armour.ts";
import { ALL_DAMAGE } from "../../content/damage.ts";
import { ALL_CONDITIONS } from "../../content/items.ts";
import { ALL_WEAPONS, HANDS } from "../../content/weapons.ts";
import { about, positive, STAMP, text, titled, whole } from "./parts.ts";

const name = about("A relic's name is its own title.", text);
const condition = titled("Condition", v.picklist(ALL_CONDITIONS));
const affixes = about("None if worn or plain, one if fine, two for a relic.", v.array(text));
const value = about("In credits.", whole);

const gun = v.object({
  spread: about("Degrees to either side.", v.number()),
  pellets: about("How many each shot fires.", positive),
  magazine: about("Shots between reloads.", positive),
  range: about("In cells.", positive),
});

const WEAPON = {
  name,
  kind: titled("WeaponKind", v.picklist(ALL_WEAPONS)),
  hand: v.picklist(HANDS),
  condition,
  affixes,
  damageType: titled("Damage", v.picklist(ALL_DAMAGE)),
  damage: about("For each blow or pellet.", v.object({ min: whole, max: whole })),
  accuracy: v.optional(about("Melee only: how often a blow lands, from 0 to 1.", v.number())),
  gun: v.optional(about("Guns only.", gun)),
  grams: whole,
  value,
};

const ARMOUR = {
  name,
  kind: titled("ArmourKind", v.picklist(ALL_ARMOUR)),
  slot: v.picklist(SLOTS),
  condition,
  affixes,
  guards: about(
    "What comes off a blow of each kind.",
    v.object(v.entriesFromList(ALL_DAMAGE, whole)),
  ),
  durability: about("How many blows it can soften.", positive),
  grams: whole,
  value,
};

export const weapon = titled("Weapon", v.object(WEAPON));
export const armour = titled("Armour", v.object(ARMOUR));

export const weaponRecord = about(
  "A weapon, as it is found aboard a wreck.",
  v.object({ ...WEAPON, ...STAMP }),
);
export const armourRecord = about(
  "A piece of armour, as it is found aboard a wreck.",
  v.object({ ...ARMOUR, ...STAMP }),
);
