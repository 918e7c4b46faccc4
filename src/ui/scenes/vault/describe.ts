/** What there is to say of a cell, a creature or an item. */
import { THEME } from "../../../art/theme.ts";
import { SENSED, SOUND } from "../../../art/vault/figures.ts";
import { terrainAt } from "../../../art/vault/ground.ts";
import type { TraitName } from "../../../content/vault/calls.ts";
import type { Mark } from "../../../content/vault/conditions.ts";
import { rollText } from "../../../content/vault/rolls.ts";
import type { MindName } from "../../../content/vault/rules.ts";
import type { Terrain } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, type Point, plus, pointOf, samePoint } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, listed, percent, withArticle } from "../../../core/words.ts";
import type { Forecast } from "../../../game/vault/combat/forecast.ts";
import type { Slot } from "../../../game/vault/state.ts";
import { isPeaceful } from "../../../game/vault/trips/walking.ts";
import {
  type CarriedView,
  type CreatureView,
  isInView,
  type Named,
  type SoundView,
  type StairView,
  type VaultView,
} from "../../../game/vault/view.ts";
import { type Notes, noteAbout } from "../../turns/notes.ts";
import type { Sight } from "../../turns/place.ts";
import { nearestTo } from "../../turns/sights.ts";
import { bearingWords } from "../../words/bearings.ts";
import { NOISE_WORDS } from "../../words/vault-ground.ts";
import { bareItem, symbolLabel } from "../../words/vault-names.ts";

const HABITS: Record<TraitName, string> = {
  mean: "wakes easily",
  greedy: "guards gold",
  flying: "flies",
  regenerating: "heals",
  invisible: "goes unseen",
  erratic: "flits about",
  rooted: "never moves",
  mimics: "poses as loot",
  holds: "holds you fast",
  freezes: "freezes you",
  rusts: "rusts armour",
  sapsStrength: "saps strength",
  drainsLevel: "drains levels",
  drainsHealth: "drains life",
  stealsGold: "steals gold",
  stealsItem: "steals magic",
  gazes: "confuses with a look",
  breathes: "breathes bolts",
  resists: "shrugs off some bolts",
};

const GROUND_NOTES: Partial<Record<Terrain, string>> = {
  closedDoor: "Walk into it to open it.",
  lava: "It burns whatever goes into it.",
  water: "You can see and shoot across it, but not wade it.",
};

const MIND_NOTES: Partial<Record<MindName, string>> = {
  itemuser: "It uses what it finds.",
  spellcaster: "It casts spells.",
};

const TOLD_MARKS: readonly Mark[] = [
  "shielded",
  "held",
  "confused",
  "slowed",
  "hasted",
  "cancelled",
];

export const SLOT_WORDS: Record<Slot, string> = {
  weapon: "in hand",
  armour: "worn",
  left: "left hand",
  right: "right hand",
};

function stateOf(creature: CreatureView): Line {
  const { facts, isSensed } = creature;
  if (isSensed) return [span("sensed", SENSED)];
  if (!facts) return [span("shifting", SENSED)];
  const mark = TOLD_MARKS.find((each) => facts.marks.includes(each));
  if (!facts.isAwake) return [span("asleep", THEME.label)];
  if (isPeaceful(creature)) return [span("peaceful", THEME.good)];
  return [mark ? span(mark, THEME.warning) : span("awake", THEME.danger)];
}

/** A stair, named for where it leads if that is another branch. */
export function signposted(stair: StairView): StairView {
  if (stair.branch === null) return stair;
  return { ...stair, name: `${stair.isPortal ? "portal" : "stairs"} to ${stair.branch}` };
}

function soundSign({ x, y, noise }: SoundView): Named & Point {
  return { x, y, glyph: "!", colour: SOUND.colour, name: `sound of ${NOISE_WORDS[noise]}` };
}

export function sightsIn(view: VaultView): Sight[] {
  const { hero } = view;
  const sight = (thing: Named & Point) => ({ at: pointOf(thing), label: symbolLabel(thing) });
  const creatures = view.creatures.map((each) => ({ ...sight(each), note: stateOf(each) }));
  const isShown = (cell: Point) => isInView(view, cell) || !terrainAt(view, cell);
  return [
    creatures,
    view.things.filter(isShown).map(sight),
    view.traps.filter(isShown).map(sight),
    view.stairs.map(signposted).map(sight),
    view.sounds.map(soundSign).map(sight),
  ].flatMap((sights) => nearestTo(hero, sights));
}

/** "Closed door, 1 north": what a list of the open ways leaves out. */
export function groundBeside(view: VaultView): string[] {
  return EIGHT_WAYS.flatMap((way) => {
    const cell = plus(view.hero, way);
    const terrain = terrainAt(view, cell);
    if (!terrain || !GROUND_NOTES[terrain]) return [];
    return [`${capitalised(view.terrain[terrain].name)}, ${bearingWords(view.hero, cell)}`];
  });
}

export function describeCell(view: VaultView, cell: Point, notes: Notes): void {
  const isHere = (other: Point) => samePoint(other, cell);
  const creature = view.creatures.find(isHere);
  const things = [
    ...view.things,
    ...view.traps,
    ...view.stairs.map(signposted),
    ...view.sounds.map(soundSign),
  ].filter(isHere);
  const terrain = terrainAt(view, cell);
  if (isHere(view.hero)) notes.line(symbolLabel({ ...view.hero, name: "You" }, THEME.bright));
  if (creature) describeCreature(view, creature, notes);
  for (const thing of things) notes.paragraph(symbolLabel(thing, THEME.bright));
  if (creature) return;
  noteAbout(notes, view.traps.find(isHere)?.description);
  if (things.length === 0)
    notes.line(terrain ? capitalised(view.terrain[terrain].name) : "Unknown");
  if (terrain) noteAbout(notes, GROUND_NOTES[terrain]);
  if (terrain && !isInView(view, cell)) noteAbout(notes, "As you remember it.");
}

/** Your odds are those of a blow by hand, unless there is a `shot`. Of a null one, none are told. */
export function describeCreature(
  view: VaultView,
  creature: CreatureView,
  notes: Notes,
  shot?: Forecast | null,
): void {
  const { facts } = creature;
  notes.pair(symbolLabel(creature, THEME.bright), stateOf(creature));
  if (!facts) return;
  notes.pair("Health", `${facts.health} of ${facts.fullHealth}`);
  notes.bar(facts.health / facts.fullHealth, THEME.danger);
  if (view.screen === "panels") notes.pair("Armour, speed", `${facts.armour}, ${facts.speed}`);
  else notes.pair("Level, armour", `${facts.level}, ${facts.armour}`);
  if (shot !== null)
    noteOdds(notes, shot ?? { odds: facts.yourOdds, damage: null, isUnsure: false });
  notes.pair("It hits you", [span(percent(facts.itsOdds), THEME.warning)]);
  notes.pair("Damage", facts.attacks.map(rollText).join(" "));
  const habits = facts.traits.map((trait) => HABITS[trait]);
  if (habits.length > 0) noteAbout(notes, `It ${listed(habits)}.`);
  noteAbout(notes, facts.isFoe ? "Kill it, and you have won." : MIND_NOTES[facts.mind]);
  noteAbout(notes, facts.description);
}

function noteOdds(notes: Notes, { odds, damage, isUnsure }: Forecast): void {
  const doubt = isUnsure ? "?" : "";
  notes.pair("You hit it", [span(percent(odds) + doubt, THEME.good)]);
  if (damage) notes.pair("Your damage", rollText(damage) + doubt);
}

/** `isBrief` leaves out the article, for a narrow column. */
export function carriedLabel(item: CarriedView, isBrief = false): Line {
  const name = isBrief ? bareItem(item).text : item.name;
  const usual = item.slot ? THEME.bright : THEME.text;
  const label = symbolLabel({ ...item, name }, item.isCursed ? THEME.warning : usual);
  return [span(`${item.letter} `, THEME.key), ...label];
}

/** Where it is worn. A curse is told here until its name tells it. */
export function wornWords({ slot, isCursed, isKnown }: CarriedView): string {
  return slot ? `${isCursed && !isKnown ? "cursed, " : ""}${SLOT_WORDS[slot]}` : "";
}

/** Its figures, as far as they are known. */
export function itemFacts(item: CarriedView): string[] {
  const isArm = item.class === "weapon" || item.class === "projectile";
  const isUnsure = !item.isKnown && (isArm || item.class === "armour");
  return [
    item.armour === null ? "" : `armour ${item.armour}${isUnsure ? "?" : ""}`,
    item.damage && isArm && rollText(item.damage) !== "0"
      ? `${rollText(item.damage)}${isUnsure ? "?" : ""}`
      : "",
    item.thrown && isArm ? `thrown ${rollText(item.thrown)}` : "",
    item.launcher ? `for ${withArticle(item.launcher)}` : "",
    wornWords(item),
  ].filter(Boolean);
}
