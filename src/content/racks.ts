/** What each people's armourers stock. */
import type { Weights } from "../core/dice.ts";
import type { ArmourAffix } from "./affixes.ts";
import type { ArmourKind } from "./armour.ts";
import type { Condition } from "./items.ts";
import type { People } from "./peoples.ts";
import type { WeaponKind } from "./weapons.ts";

export interface RackEntry {
  /** Some for each hand. */
  weapons: Weights<WeaponKind>;
  armour: Weights<ArmourKind>;
  /** Kinds that they only ever make fine, and with this affix. */
  specialities?: Readonly<Partial<Record<ArmourKind, ArmourAffix>>>;
  /** Relics are rolled apart from these. */
  conditions: Weights<Exclude<Condition, "relic">>;
  /** The share of their armour that comes in with some wear on it. */
  secondHand: number;
}

// biome-ignore format: each list reads best as a line or two
export const RACKS: Readonly<Record<People, RackEntry>> = {
  qaari: {
    weapons: {
      cleaver: 5, "rigging-knife": 5, "boarding-axe": 5, "tuning-blade": 4, "duelling-foil": 2,
      "disc-slinger": 5, scattergun: 2, needler: 2,
    },
    armour: {
      "sand-wrap": 6, "dust-veil": 6, "firewalker-sandals": 2, "prayer-bands": 2, "rigger-gloves": 1,
    },
    conditions: { worn: 1, plain: 5, fine: 4 },
    secondHand: 0.15,
  },
  cant: {
    weapons: {
      "arc-wand": 5, "riot-stave": 5, "cutting-torch": 3, censer: 3, "core-drill": 1,
      "storm-carbine": 5, "slag-thrower": 4, "flare-pistol": 3,
    },
    armour: {
      "plate-cuirass": 4, "insulated-gauntlets": 4, "boarding-helm": 2, "trench-greaves": 2,
      "welding-mask": 2, "furnace-apron": 2,
    },
    specialities: {
      "plate-cuirass": "insulated", "boarding-helm": "insulated", "trench-greaves": "insulated",
    },
    conditions: { worn: 1, plain: 6, fine: 3 },
    secondHand: 0.15,
  },
  "high-house": {
    weapons: {
      "duelling-foil": 12, "tuning-blade": 4, "rigging-knife": 2,
      "slug-revolver": 5, needler: 4, "vigil-lamp": 3, "coil-rifle": 2, "psalm-horn": 1,
    },
    armour: {
      "plate-cuirass": 4, "duelling-bracers": 4, "warded-cope": 4, "choir-hood": 2,
      "boarding-helm": 2, "trench-greaves": 2,
    },
    specialities: { "boarding-helm": "warded" },
    conditions: { fine: 1 },
    secondHand: 0,
  },
  drift: {
    weapons: {
      "slug-revolver": 5, scattergun: 5, "rivet-gun": 3, "coil-rifle": 3, "breach-cannon": 3,
      "flare-pistol": 2, needler: 2, "storm-carbine": 1, "pry-bar": 1, "hull-maul": 1, "cargo-chain": 1,
    },
    armour: {
      "patched-vac-suit": 6, "vac-helmet": 5, "mag-boots": 4, "flight-jacket": 3, "rigger-gloves": 2,
      "flak-vest": 2, "deck-shoes": 1,
    },
    conditions: { worn: 3, plain: 5, fine: 2 },
    secondHand: 0.5,
  },
};
