/** The words that dungeons are named with. Each list's entries are separated by commas. */
import type { Environment, Structure } from "../dungeons.ts";

/** Chances in a thousand. The other two in the thousand are the `LEGENDS`. */
export const NAME_SHAPES = {
  land: 350,
  prefixed: 250,
  suffixed: 220,
  both: 150,
  owned: 28,
};

export const LANDS: Record<Structure, string> = {
  rooms: `Barrow, Bastion, Catacomb, Cellars, Chambers, Cloister, Crypt, Donjon, Galleries, Halls,
    Hold, Labyrinth, Oubliette, Redoubt, Sepulchre, Stronghold, Tomb, Undercroft, Vaults, Wards`,
  cavern: `Burrow, Cave, Caverns, Chasm, Cleft, Deeps, Delve, Den, Fissure, Grotto, Gullet, Hollow,
    Lair, Maw, Pit, Rift, Sink, Tunnels, Warren, Windings`,
};

export const PREFIXES = `Ancient, Bitter, Black, Blind, Broken, Buried, Crooked, Crumbling, Dreaming,
  Dismal, Fallen, Forgotten, Forsaken, Grey, Haunted, Hidden, Hungry, Lonely, Lost, Lower, Nameless,
  Old, Pale, Restless, Ruined, Sealed, Silent, Sleeping, Starless, Unquiet, Watchful, Weeping`;

export const SUFFIXES = `Bells, Bones, Chains, Debts, Dusk, Echoes, Hours, Keys, Lanterns, Masks,
  Mirrors, Moths, Oaths, Omens, Regret, Riddles, Small Gods, Sorrows, Three Moons, Whispers,
  the Astronomer, the Comet, the Eclipse, the Exiles, the Heretic, the Last Sentry, the Long Dark,
  the Pilgrims, the Pretender, the Seven Sisters, the Unburied, the Widow`;

export const OWNERS = `Aldith, Ansgar, Bellamy, Brannoch, Calloway, Corvin, Dagny, Drusilla, Edrun,
  Eskil, Fenwick, Galiena, Harkaway, Hesper, Idony, Isaura, Jorund, Kestrel, Leofric, Maelor, Merrow,
  Nerezza, Odalric, Orsolya, Peregrine, Quillon, Rohese, Sabeth, Tancred, Thessaly, Ulric, Vashti,
  Wystan, Yseult, Zoltan`;

/** Words that only one environment uses. */
export const LOCAL_WORDS: Record<Environment, Record<"lands" | "prefixes" | "suffixes", string>> = {
  desert: {
    lands: "Cistern, Dry Well, Necropolis, Caravanserai, Sand Trap, Waterhole",
    prefixes: "Amber, Bleached, Sunstruck, Gilded, Parched, Scoured, Shifting, Thirsty, Arid",
    suffixes: "Dust, Glass, Jackals, Mirages, Noon, Salt, Scarabs, the Sphinx, the Red Storm",
  },
  forest: {
    lands: "Bower, Dell, Earthworks, Hermitage, Mound, Thicket",
    prefixes: "Briared, Dappled, Green, Ivied, Mossy, Overgrown, Leafy, Tangled, Wild",
    suffixes: "Antlers, Ferns, Foxes, Nettles, Owls, Roots, Thorns, the Elder Oak, the Hunt",
  },
  underwater: {
    lands: "Locker, Reef, Sluice, Sump, Trench, Whirlpool",
    prefixes: "Barnacled, Brackish, Coral, Drowned, Flooded, Glimmering, Silted, Sunken, Weedy",
    suffixes:
      "Anchors, Brine, Eels, Kelp, Pearls, Tides, the Ferryman, the Leviathan, the Ninth Wave",
  },
  temple: {
    lands: "Chantry, Oracle, Ossuary, Reliquary, Sanctum, Shrine",
    prefixes: "Anointed, Pillared, Carven, Blessed, Inner, Marble, Profaned, Solemn, Veiled",
    suffixes:
      "Candles, Hymns, Idols, Incense, Penance, Saints, Vigils, the Augur, the Empty Throne",
  },
  mountain: {
    lands: "Adit, Crevasse, Diggings, Lode, Quarry, Workings",
    prefixes: "Cold, Flinty, Frozen, Granite, Iron, Riven, Silver, Snowbound, Thundering",
    suffixes: "Bats, Frost, Giants, Hammers, Garnets, Slate, Winter, the Rich Seam, the White Bear",
  },
  ember: {
    lands: "Caldera, Crucible, Flue, Forge, Furnace, Kiln",
    prefixes:
      "Scorched, Blistered, Burning, Charred, Molten, Obsidian, Seething, Sulphurous, Sooty",
    suffixes: "Anvils, Ashes, Brimstone, Cinders, Coals, Smoke, Sparks, the Pyre, the Salamander",
  },
};

/** The names that are one of a kind. */
export const LEGENDS = `The Stair That Counts, The King's Other Grave, The Room Left Over,
  The Unfinished Apology, The Moon's Cellar, The Last Dry Place, The Patient Door,
  The Cartographer's Despair, The House Beneath the House, The Ninth Hour, The Swallowed Bell,
  The Upside-Down Tower, The Widow's Arithmetic, The Long Way Down, The Sun's Lodging,
  The Borrowed Tomb, The Quiet Argument, The Second Midnight, The Giant's Keyhole,
  The Place Where Rivers Wait, The Beekeeper's Revenge, The Unlit Lighthouse, The Clock Without Hands,
  The Comet's Nest, The Thousandth Step, The Honest Labyrinth, The Feast Nobody Left,
  The Well That Answers, The Architect's Mistake, The Winter Kept in Jars, The Listening Stone,
  The Door Behind the Rain, The Tax Collector's Rest, The Empty Zodiac, The Orchard Underground,
  The Choir That Stayed, The Twice-Buried Crown, The Shadow's Wardrobe, The Slow Avalanche,
  The Inn at the Bottom`;

/** Spell out a number as the name of a country. All are two letters long, so no two numbers meet. */
export const SYLLABLES = "va, le, mi, ro, sa, de, ly, no, ta, be, ri, zo, ma, ve, do, lu";
