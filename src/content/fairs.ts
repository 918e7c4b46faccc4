/** The traders who follow each people's festivals and fasts from world to world. */
import type { FoodKind, SalvageKind } from "./goods.ts";
import type { Ore } from "./ores.ts";
import type { People } from "./peoples.ts";
import type { ObservanceKind } from "./sky/heeding.ts";

export type Wanted = { type: "ore"; kind: Ore } | { type: "salvage"; kind: SalvageKind };

interface Calling {
  trade: string;
  pitch: string;
}

interface Buyer extends Calling {
  lot: Wanted;
}

/** A seller has one relic, and perhaps some food. */
interface Seller extends Calling {
  relic: "weapon" | "armour";
  food?: FoodKind;
}

interface FairEntry {
  buyers: readonly Buyer[];
  sellers: readonly Seller[];
}

/**
 * `premium` and `relicPrice` are multiples of a thing's worth. No shop sells what buyers want, and no
 * armourer pays as much as two thirds of a relic's worth, so nothing can be carried across the
 * square at a profit.
 */
export const FAIR_TERMS = {
  festival: { buyers: 2, premium: { least: 2, most: 2.6 }, relicPrice: 0.85 },
  fast: { buyers: 1, premium: { least: 2.6, most: 3.2 }, relicPrice: 0.7 },
} as const satisfies Record<ObservanceKind, unknown>;

export const BUYERS_PURSE = { min: 500, max: 1000 };
export const MOST_WANTED = { ore: 30, salvage: 6 };
export const FOOD_STALL = { count: 3, creditsPerHealth: 2 };

export const TRADERS_SIGN = { glyph: "$", colour: 0x70ffb0, name: "visiting trader" };

const ore = (kind: Ore): Wanted => ({ type: "ore", kind });
const salvage = (kind: SalvageKind): Wanted => ({ type: "salvage", kind });

// biome-ignore format: each entry reads best as two lines
export const FAIRS: Readonly<Record<People, Record<ObservanceKind, FairEntry>>> = {
  qaari: {
    festival: {
      buyers: [
        { trade: "sherbet-maker", lot: ore("blue-ice"),
          pitch: "Tonight the whole city drinks and nobody writes it down. I need ice that owes nothing." },
        { trade: "lamp-glazer", lot: ore("malachite"),
          pitch: "Every lamp on the water must be green, and they will keep sinking them." },
        { trade: "tile-painter", lot: ore("cobalt"),
          pitch: "Each child born this week gets a blue tile. The parents planned for it. I did not." },
        { trade: "sky-reader", lot: salvage("optic-crystal"),
          pitch: "There is a queue at my telescope, and a crack across the future." },
      ],
      sellers: [
        { trade: "caravan-master", relic: "weapon", food: "salted-dates",
          pitch: "It has settled eleven debts. I am asking only for money." },
        { trade: "dowry-broker", relic: "armour", food: "feast-loaf",
          pitch: "The stars were against the match, so the bride's mother is selling." },
      ],
    },
    fast: {
      buyers: [
        { trade: "cistern-warden", lot: ore("black-carbon"),
          pitch: "While nobody drinks, we change the filters. It is the only chance we get." },
        { trade: "well-sealer", lot: salvage("pressure-valve"),
          pitch: "Every tap must be shut until the fast is out. Some have forgotten how." },
        { trade: "tally-keeper", lot: ore("cinnabar"),
          pitch: "Debts are read aloud this week, and we have run out of red." },
      ],
      sellers: [
        { trade: "pledge-holder", relic: "weapon",
          pitch: "Left against nine jars of water, forty years ago. I think he is not coming." },
        { trade: "executor", relic: "armour",
          pitch: "She died owing a cup. The family would like it closed by the end of the fast." },
      ],
    },
  },
  cant: {
    festival: {
      buyers: [
        { trade: "fire-warden", lot: ore("black-carbon"),
          pitch: "Ninety bonfires, and the chapel next door has ninety-one. Bring me all you have." },
        { trade: "rocket-wright", lot: ore("brimstone"),
          pitch: "The last verse goes up in rockets. I have the eyebrows to prove it." },
        { trade: "bell-founder", lot: ore("iron"),
          pitch: "We cast a bell at every feast. This one is to be a B flat, fire willing." },
        { trade: "organ-builder", lot: salvage("thruster-nozzle"),
          pitch: "Nothing else gives the bottom note. You feel it in your fillings." },
      ],
      sellers: [
        { trade: "master smith", relic: "weapon", food: "tinned-stew",
          pitch: "Seven years on the anvil, and sung to daily. I make one, and then I go home." },
        { trade: "plate-wright", relic: "armour", food: "feast-loaf",
          pitch: "Proved in the great furnace with my nephew inside. Ask him, he's about." },
      ],
    },
    fast: {
      buyers: [
        { trade: "ember-keeper", lot: salvage("power-cell"),
          pitch: "No flame may be fed until it's over. Nothing is written about a warm wire." },
        { trade: "furnace-liner", lot: ore("iron"),
          pitch: "Four days cold, and every firebox in town to be relined. Speak low." },
        { trade: "flue-sweep", lot: salvage("air-scrubber"),
          pitch: "We go up the chimneys while they're out. I'd like my lads to come down again." },
      ],
      sellers: [
        { trade: "penitent", relic: "weapon",
          pitch: "I was proud of it. That's the fault, and this is the repair." },
        { trade: "almoner", relic: "armour",
          pitch: "Its owner is banked. What it fetches buys coke for the widows." },
      ],
    },
  },
  "high-house": {
    festival: {
      buyers: [
        { trade: "gilder", lot: ore("electrum"),
          pitch: "The Dowager has seen somebody else's carriage. I have until dusk." },
        { trade: "banner-dyer", lot: ore("cinnabar"),
          pitch: "Nine houses claim the same scarlet, and each must have more of it." },
        { trade: "ice-carver", lot: ore("blue-ice"),
          pitch: "A swan for every table, and a likeness of the host that melts tactfully." },
        { trade: "automaton-maker", lot: salvage("servo-motor"),
          pitch: "My peacock is to bow to the guests in order of rank. At present it only lunges." },
      ],
      sellers: [
        { trade: "duellist's second", relic: "weapon", food: "feast-loaf",
          pitch: "My principal has no further use for it. It was not the weapon's fault." },
        { trade: "court outfitter", relic: "armour", food: "feast-loaf",
          pitch: "It has been seen once, and so of course it can never be worn again." },
      ],
    },
    fast: {
      buyers: [
        { trade: "crape-dyer", lot: ore("black-carbon"),
          pitch: "Everyone is in black, and it has been noticed that some are blacker." },
        { trade: "mourning-jeweller", lot: ore("iridium"),
          pitch: "Gold would be unfeeling. This is dearer, and looks like nothing at all." },
        { trade: "bell-muffler", lot: salvage("copper-wire"),
          pitch: "Every clapper in the city must be tied. One rang last time, and there were resignations." },
      ],
      sellers: [
        { trade: "discreet agent", relic: "weapon",
          pitch: "The property of a gentleman. With the blinds down, nobody need see it leave." },
        { trade: "family solicitor", relic: "armour",
          pitch: "The house is not selling. The house is allowing it to be bought." },
      ],
    },
  },
  drift: {
    festival: {
      buyers: [
        { trade: "light-rigger", lot: salvage("copper-wire"),
          pitch: "Six miles of bulbs on one socket. Need more wire, or fewer opinions." },
        { trade: "still-keeper", lot: ore("blue-ice"),
          pitch: "Goes in the top as ice. Comes out the bottom as a reason to lie down." },
        { trade: "flare-packer", lot: ore("brimstone"),
          pitch: "Fired all the distress flares last night. Bit distressed about it." },
        { trade: "race marshal", lot: salvage("hull-plates"),
          pitch: "Sledge race down the scrap heap at midnight. Had sledges, up to the first heat." },
      ],
      sellers: [
        { trade: "convoy tinker", relic: "weapon", food: "algae-cake",
          pitch: "Found it. Well, it was near someone, but he'd been there years." },
        { trade: "suit-patcher", relic: "armour", food: "tinned-stew",
          pitch: "Five owners, all died of something else." },
      ],
    },
    fast: {
      buyers: [
        { trade: "air-warden", lot: salvage("air-scrubber"),
          pitch: "Fans are off for the duration. Tradition. So's breathing." },
        { trade: "hull-patcher", lot: ore("iron"),
          pitch: "Only time it's quiet enough to hear the leaks. Turns out there's lots." },
        { trade: "beacon-tender", lot: salvage("circuit-boards"),
          pitch: "One beacon for each ship that didn't come in. Long list, this year." },
      ],
      sellers: [
        { trade: "purser", relic: "weapon",
          pitch: "Dead crew's kit, sold at the mast. Money goes to the kids. No haggling." },
        { trade: "last of a crew", relic: "armour",
          pitch: "Skipper's. She'd hate it sat in a locker." },
      ],
    },
  },
};
