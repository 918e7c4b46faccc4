import { tableOf } from "../core/tables.ts";
import type { Guards } from "./armour.ts";
import type { Damage } from "./damage.ts";
import type { Hand } from "./weapons.ts";

/** An affix's name is the adjective that it puts in front of its item's. */
interface Affix {
  about: string;
  /** Multiplies the weight. */
  weight?: number;
}

export interface WeaponAffixEntry extends Affix {
  /** Found only on weapons of this hand. */
  hand?: Hand;
  /** Found only on weapons that do this damage. */
  damageType?: Damage;
  /** These four add to the stat of the same name. */
  minDamage?: number;
  maxDamage?: number;
  accuracy?: number;
  range?: number;
  /** These three multiply it. */
  spread?: number;
  magazine?: number;
  noise?: number;
  /** Strengthens what its kind of damage does besides hurt. */
  potent?: boolean;
  sweeps?: boolean;
  ambushes?: boolean;
  fast?: boolean;
}

const MELEE = { hand: "melee" } as const;
const GUN = { hand: "gun" } as const;

export const WEAPON_AFFIXES = tableOf<WeaponAffixEntry>()({
  serrated: { damageType: "cut", potent: true, about: "wounds bleed more" },
  thunderous: { damageType: "blunt", potent: true, about: "knocks back twice as far" },
  "white-hot": { damageType: "burn", potent: true, about: "its fires burn longer" },
  overcharged: { damageType: "shock", potent: true, about: "stuns more often" },
  consecrated: { damageType: "hymn", potent: true, about: "steadies you more often" },
  "diamond-tipped": { damageType: "pierce", minDamage: 1, maxDamage: 1, about: "bites deeper" },
  savage: { maxDamage: 2, about: "its best hits are better" },
  featherweight: { weight: 0.5, about: "weighs half as much" },
  balanced: { ...MELEE, accuracy: 0.12, about: "lands more often" },
  weighted: { ...MELEE, minDamage: 2, maxDamage: 1, weight: 1.4, about: "harder, and heavier" },
  "long-hafted": { ...MELEE, sweeps: true, about: "strikes all round you" },
  blackened: { ...MELEE, ambushes: true, about: "double against the unwary" },
  "long-barrelled": { ...GUN, spread: 0.7, range: 3, weight: 1.2, about: "further, and truer" },
  "gyro-sighted": { ...GUN, spread: 0.5, about: "strays half as far" },
  "deep-chambered": { ...GUN, magazine: 2, about: "holds twice the rounds" },
  muffled: { ...GUN, noise: 0.25, about: "wakes only what is very near" },
  "rail-boosted": { ...GUN, damageType: "pierce", fast: true, about: "shoots through its target" },
});

export type WeaponAffix = keyof typeof WEAPON_AFFIXES;

export interface ArmourAffixEntry extends Affix {
  /** Adds to what the piece guards. */
  guards?: Guards;
  /** Multiplies the durability. */
  durability?: number;
  stopsBleeding?: boolean;
  anchors?: boolean;
}

export const ARMOUR_AFFIXES = tableOf<ArmourAffixEntry>()({
  insulated: { guards: { shock: 2 }, about: "guards against shock" },
  quilted: { guards: { blunt: 1 }, about: "guards against blunt blows" },
  mailed: { guards: { cut: 1 }, weight: 1.2, about: "guards against cuts" },
  plated: { guards: { pierce: 1 }, weight: 1.3, about: "guards against piercing" },
  fireproofed: { guards: { burn: 1 }, about: "guards against burns" },
  warded: { guards: { hymn: 2 }, about: "guards against hymns" },
  reinforced: { durability: 1.8, about: "lasts far longer" },
  "styptic-lined": { stopsBleeding: true, about: "keeps wounds from bleeding" },
  gossamer: { weight: 0.5, about: "weighs half as much" },
  ballasted: { anchors: true, weight: 1.4, about: "you can't be knocked back" },
});

export type ArmourAffix = keyof typeof ARMOUR_AFFIXES;
