/** What there is to say of a cell, a creature or an item. */
import { THEME } from "../../../art/theme.ts";
import { SENSED } from "../../../art/vault/figures.ts";
import { terrainAt } from "../../../art/vault/ground.ts";
import type { TraitName } from "../../../content/vault/calls.ts";
import type { Mark } from "../../../content/vault/conditions.ts";
import { rollText } from "../../../content/vault/rolls.ts";
import { type Point, pointOf, samePoint } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, listed, percent } from "../../../core/words.ts";
import type { Slot } from "../../../game/vault/state.ts";
import {
  type CarriedView,
  type CreatureView,
  isInView,
  type Named,
  type VaultView,
} from "../../../game/vault/view.ts";
import { type Notes, noteAbout } from "../../turns/notes.ts";
import type { Sight } from "../../turns/place.ts";
import { nearestTo } from "../../turns/sights.ts";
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

const TOLD_MARKS: readonly Mark[] = ["held", "confused", "slowed", "hasted", "cancelled"];

export const SLOT_WORDS: Record<Slot, string> = {
  weapon: "in hand",
  armour: "worn",
  left: "left hand",
  right: "right hand",
};

function stateOf({ facts, isSensed }: CreatureView): Line {
  if (isSensed) return [span("sensed", SENSED)];
  if (!facts) return [span("shifting", SENSED)];
  const mark = TOLD_MARKS.find((each) => facts.marks.includes(each));
  if (!facts.isAwake) return [span("asleep", THEME.label)];
  return [mark ? span(mark, THEME.warning) : span("awake", THEME.danger)];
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
    view.stairs.map(sight),
  ].flatMap((sights) => nearestTo(hero, sights));
}

export function describeCell(view: VaultView, cell: Point, notes: Notes): void {
  const isHere = (other: Point) => samePoint(other, cell);
  const creature = view.creatures.find(isHere);
  const things = [...view.things, ...view.traps, ...view.stairs].filter(isHere);
  const terrain = terrainAt(view, cell);
  if (isHere(view.hero)) notes.line(symbolLabel({ ...view.hero, name: "You" }, THEME.bright));
  if (creature) describeCreature(creature, notes);
  for (const thing of things) notes.paragraph(symbolLabel(thing, THEME.bright));
  if (creature) return;
  noteAbout(notes, view.traps.find(isHere)?.description);
  if (things.length === 0)
    notes.line(terrain ? capitalised(view.terrain[terrain].name) : "Unknown");
  if (terrain && !isInView(view, cell)) noteAbout(notes, "As you remember it.");
}

export function describeCreature(creature: CreatureView, notes: Notes): void {
  const { facts } = creature;
  notes.pair(symbolLabel(creature, THEME.bright), stateOf(creature));
  if (!facts) return;
  notes.pair("Health", `${facts.health} of ${facts.fullHealth}`);
  notes.bar(facts.health / facts.fullHealth, THEME.danger);
  notes.pair("Level, armour", `${facts.level}, ${facts.armour}`);
  notes.pair("You hit it", [span(percent(facts.yourOdds), THEME.good)]);
  notes.pair("It hits you", [span(percent(facts.itsOdds), THEME.warning)]);
  notes.pair("Damage", facts.attacks.map(rollText).join(" "));
  const habits = facts.traits.map((trait) => HABITS[trait]);
  if (habits.length > 0) noteAbout(notes, `It ${listed(habits)}.`);
  noteAbout(notes, facts.description);
}

/** `isBrief` leaves out the article, for a narrow column. */
export function carriedLabel(item: CarriedView, isBrief = false): Line {
  const name = isBrief ? bareItem(item).text : item.name;
  const usual = item.slot ? THEME.bright : THEME.text;
  const label = symbolLabel({ ...item, name }, item.isCursed ? THEME.warning : usual);
  return [span(`${item.letter} `, THEME.key), ...label];
}

/** Its figures, as far as they are known. */
export function itemFacts(item: CarriedView): string[] {
  const isArm = item.class === "weapon" || item.class === "projectile";
  const isUnsure = !item.isKnown && (isArm || item.class === "armour");
  return [
    item.armour === null ? "" : `armour ${item.armour}${isUnsure ? "?" : ""}`,
    item.damage && isArm ? `${rollText(item.damage)}${isUnsure ? "?" : ""}` : "",
    item.thrown && isArm ? `thrown ${rollText(item.thrown)}` : "",
    item.slot ? SLOT_WORDS[item.slot] : "",
  ].filter(Boolean);
}
