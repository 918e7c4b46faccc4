import { tableOf } from "../../../core/tables.ts";
import { type IndoorTile, lit, look, run, solid } from "./tile.ts";

const LINEN = 0xf0e8d4;
const STEEL = 0xc8d4e4;
const IRON = 0x30343c;
const RECESS = 0x2c180c;
const GOLD = 0xffd060;
const WICK = 0xffe8a0;
const LEAVES = [0x68d060, 0x90e070, 0x48b070];
const SOIL = 0x2c2412;
const SPINES = [0xd05848, 0x5890d0, 0x60b070, 0xe0b860, 0xa870c8];
const WATER = 0x1c78a0;

// biome-ignore format: a table reads best with an entry to a line
export const HOUSEHOLD = tableOf<IndoorTile>()({
  table: solid("T", "table", { ...look("═", "darkWood", "wood"), plain: "▒" }, "A table, ringed by years of cups."),
  meal: solid("m", "laid table", look("○○○●", [LINEN, LINEN, 0xffb070], "wood"), "Somebody's meal, half eaten."),
  candle: solid("i", "candle", lit(look("¡", WICK, "wood"), "flame", 6, 0.2), "A candle, standing in its own wax."),
  lamp: solid("!", "lamp", lit(look("✦", WICK), "flame", 6, 0.42), "A standing lamp, newly trimmed."),
  pillow: solid("B", "bedhead", look("▯", 0xb0a48c, LINEN), "A pillow, still dented."),
  bed: solid("b", "bed", look("≈", "trim", "cloth"), "A bed, made in a hurry."),
  cot: solid("r", "cot", look("≈", 0xa8c0c8, 0x587078), "A narrow cot with a boiled sheet."),
  fire: solid("F", "hearth", lit(look("▲", [0xffe070, 0xffc040], 0xe05810), 0xff8830, 10, 0.42), "The fire is well in. It warms your shins."),
  chimney: solid("f", "brickwork", look("╪", RECESS, "darkStone"), "Sooty brick, warm to the hand."),
  pot: solid("O", "stove", lit(look("◎", 0xffb070, 0x502014), 0xff7030, 3, 0.2), "Something is simmering under the lid."),
  shelves: solid("s", "shelves", look("○▯∪○▪", [LINEN, 0xe0a070, 0x90b8d0], "darkWood"), "Crocks and bowls, no two alike."),
  books: solid("k", "bookcase", look("▌║▐▍┃", SPINES, RECESS), "Books, shelved two deep."),
  wardrobe: solid("N", "wardrobe", run("[│]", RECESS, "wood"), "Best clothes, and a smell of cedar."),
  chest: solid("c", "chest", look("▬", GOLD, "darkWood"), "A chest. Locked, and not yours."),
  couch: solid("C", "couch", run("(▂)", "trim", "cloth"), "A couch, worn to its owner's shape."),
  desk: solid("d", "desk", look("≡▭≡", LINEN, "darkWood"), "Papers, weighted against the draught."),
  basin: solid("q", "basin", look("◡", 0xd0f4ff, WATER), "A basin of cold water."),
  plant: solid("P", "potted plant", look("♣", LEAVES), "A pot plant, leaning toward the window."),
  barrel: solid("o", "barrel", look("◎", [0xf0c080, 0xe0a868], 0x603c1c), "A barrel. It knocks full."),
  sacks: solid("u", "sacks", look("●", [0xe0cc9c, 0xc8b080]), "Sacks, sewn shut and stencilled."),
  crate: solid("x", "crate", look("╳", RECESS, "wood"), "A crate, chalked with somebody's mark."),
  stairs: solid("/", "stairs", look("≣", "wood", RECESS), "The upper floors are tenants only."),
  washing: solid("z", "washing", look("▀", [LINEN, 0x88b0d0, 0xd08878, 0xd8c878]), "Washing, hung indoors to keep off the dust."),
  keyboard: solid("K", "spinet", look("▥", LINEN, 0x281418), "A spinet. One key sticks."),
});

// biome-ignore format: a table reads best with an entry to a line
export const TRADES = tableOf<IndoorTile>()({
  counter: solid("=", "counter", { ...look("═", GOLD, "wood"), plain: "█" }, "The counter, polished by elbows."),
  bottles: solid("J", "bottles", look("¡!¡", [0x80e090, 0xffb050, 0xe07070], RECESS), "Bottles, the strongest on the top shelf."),
  physic: solid("j", "medicines", look("¡▯✚○", [0xff90a0, 0x90e8e0, LINEN], 0x28585c), "Jars, labelled in a doctor's hand."),
  weapons: solid("w", "weapon rack", look("‡‡↑‡", STEEL, "darkWood"), "Oiled steel, chained to the rack."),
  armour: solid("a", "armour stand", look("♜", STEEL, IRON), "A suit on a stand, with one dent left in."),
  anvil: solid("n", "anvil", look("╥", STEEL, IRON), "An anvil, bright on the face."),
  forge: solid("G", "forge", lit(look("▴", [0xfff0a0, 0xffd050], 0xe05008), 0xff6018, 10, 0.36), "White coals. Your eyes water."),
  bench: solid("W", "workbench", look("¬⌐≈⋆ ⊤", [STEEL, IRON], "wood"), "Tools, each in its painted outline."),
  loom: solid("L", "loom", run("╟╫╢", LINEN, "cloth"), "A loom, with a span of cloth on it."),
  ore: solid("e", "ore bin", look("▲◆▴", [0xe08858, 0x70d0b0, 0xd0d8e8, GOLD], 0x201c1c), "Ore, sorted by grade and tagged by ship."),
  scales: solid("S", "scales", run("◡╥◡", GOLD, IRON), "Scales, with the city's seal on the beam."),
  coin: solid("$", "strongbox", look("$", GOLD, IRON), "A strongbox, bolted through the floor."),
  curios: solid("(", "specimens", lit(look("◇*◈∞", [0xff9cf0, 0x90e8ff], 0x281c40), 0xa070ff, 3, 0.14), "Things from wrecks, under glass. One hums."),
  orbit: solid(")", "orrery", look("⋆⋆●⋆●", [GOLD, 0x80c0ff, 0xe09070], 0x141c40), "Brass planets, a day or two slow."),
  sun: solid("R", "orrery's sun", lit(look("☼", WICK, 0x806020), 0xffd880, 8, 0.5), "A lamp stands in for the sun."),
  hull: solid("H", "hull", look("▓", STEEL), "A hull on the slip, her stern still bare ribs."),
  tank: solid("t", "fuel tank", lit(run("(≡)", 0x90ffc0, 0x185838), 0x30d080, 3, 0.12), "Fuel. The pipes are furred with frost."),
  welder: solid("^", "welding rig", lit(look("✶", 0xe8f8ff), 0x60b8ff, 7, 0.7), "A welding arc. Best not to look at it."),
  loaves: solid("l", "loaves", look("●◖◗▬", [0xf0b860, 0xe09848], "darkWood"), "Today's loaves, still ticking as they cool."),
  dough: solid("`", "kneading board", look("●⋆○", 0xfff8e8, 0xa89070), "Dough, rising under a dusting of flour."),
  greens: solid("v", "seedbed", look("♠ψ♣τ", LEAVES, SOIL), "Seedlings, each with its wooden tag."),
  flowers: solid("V", "flower bed", look("✿❀*✿", [0xff90b8, 0xffe070, 0xc0a0ff, LINEN], 0x1c3818), "Flowers from some other world."),
  tree: solid("Z", "fruit tree", look("♣♣♣●", [...LEAVES, 0xffb040], 0x205828), "A fruit tree. The fruit has been counted."),
  stones: solid("Q", "hot stones", lit(look("●", [0xffa070, 0xff8050], 0x602010), 0xff7848, 6, 0.22), "Hot stones, hissing."),
  dummy: solid("E", "pell", look("‡", 0xe0c080), "A practice post, hacked thin at the neck."),
  bars: solid("X", "bars", look("╫", STEEL), "Iron bars. Somebody has been counting days."),
});

// biome-ignore format: a table reads best with an entry to a line
export const CEREMONY = tableOf<IndoorTile>()({
  pillar: solid("I", "pillar", look("●", "darkStone", "stone"), "A pillar, smooth at shoulder height."),
  pew: solid("p", "bench", run("╘═╛", "wood"), "A hard bench, made for paying attention."),
  altar: solid("A", "altar", look("◊", 0xa86810, LINEN), "The altar, heaped with small offerings."),
  votives: solid("|", "votive lights", lit(look("¡", WICK, "darkStone"), "flame", 4, 0.16), "A light for each ship that is overdue."),
  throne: solid("Y", "throne", lit(look("♛", 0x603010, GOLD), GOLD, 7, 0.4), "The throne. It looks uncomfortable."),
  banner: solid("y", "banner", look("▼", "trim", "cloth"), "The city's colours, a little moth-eaten."),
  statue: solid("M", "statue", look("♝", LINEN, "darkStone"), "A founder, looking up."),
  chart: solid("g", "chart table", look("⋆○+⋆ ", [0xa0d8ff, GOLD], 0x1c3458), "The system, with pins in it."),
  tomb: solid("D", "tomb", run("[‡]", "darkStone", "stone"), "The name has worn away. The dates have not."),
});

/** Each people has a small thing that it keeps in every house, and a large one for a place of honour. */
// biome-ignore format: a table reads best with an entry to a line
export const CUSTOMS = tableOf<IndoorTile>()({
  "water-jar": solid("1", "water jar", lit(look("Ʊ", 0x70f0d8), 0x30c8b0, 3, 0.2), "The house's water, with the level marked."),
  ember: solid("2", "ember pot", lit(look("▴", 0xffc050, 0x882408), 0xff6820, 5, 0.34), "Lit from a fire that was lit from a fire."),
  bust: solid("3", "bust", look("♟", 0xf8f0ff), "An ancestor, disappointed in marble."),
  "cabin-light": solid("4", "cabin light", lit(look("¤", 0xe0ff90), 0xa0e050, 4, 0.26), "Cut from the ship that they were born on."),
  cistern: solid("5", "cistern", lit(look("≈≈⋆", 0xa0fff0, 0x107870), 0x30c8b0, 5, 0.1), "Still water. Every cup drawn is written down."),
  furnace: solid("6", "furnace", lit(look("▲▴▲", [0xffd860, 0xffa030], 0xa83008), 0xff6018, 7, 0.14), "It hums the note that they all tune to."),
  fountain: solid("7", "fountain", lit(look("○≈≈", 0xf0f8ff, 0x3868b8), 0x80a8ff, 5, 0.1), "A fountain, with a crest on every spout."),
  drive: solid("8", "old drive", lit(look("≡◎≡", 0xc8f070, 0x385020), 0x90d840, 5, 0.1), "The drive that got them here, kept ticking over."),
});
