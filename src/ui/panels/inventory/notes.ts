/** What there is to say about a thing that its figures don't. */
import { THEME } from "../../../art/theme.ts";
import { ARMOUR_AFFIXES, WEAPON_AFFIXES } from "../../../content/affixes.ts";
import { ARMOUR } from "../../../content/armour.ts";
import { DAMAGE } from "../../../content/damage.ts";
import { CATEGORIES, CONDITIONS } from "../../../content/items.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { WEAPONS } from "../../../content/weapons.ts";
import type { Colour } from "../../../core/colour.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, grouped } from "../../../core/words.ts";
import { isKit } from "../../../game/items/loss.ts";
import { typicalPrice } from "../../../game/items/prices.ts";
import { askingPrice, mendingPrice } from "../../../game/trade/armourer/terms.ts";
import {
  armourStats,
  currentGuards,
  durabilityLeft,
  totalGuard,
} from "../../../world/gear/armour.ts";
import { entryOf } from "../../../world/gear/describe.ts";
import type { Armour, Artifact, Item, Weapon } from "../../../world/gear/item.ts";
import { handOf, roundsLeft, weaponStats } from "../../../world/gear/weapon.ts";
import type { Target } from "./panes.ts";
import type { Counter } from "./place.ts";

/** Its condition and its kind: "fine gun", "relic flak vest, for the body". */
export function kindOf(item: Item): string {
  const { name } = entryOf(item);
  if (item.category === "artifact") return item.isIdentified ? name : "unidentified artifact";
  if (item.category === "keepsake") return name;
  if (item.category !== "weapon" && item.category !== "armour") return item.category;
  if (item.category === "armour") {
    return `${item.condition} ${item.title ? name : "armour"}, for the ${ARMOUR[item.kind].slot}`;
  }
  const sort = handOf(item.kind) === "gun" ? "gun" : "melee weapon";
  return `${item.condition} ${item.title ? name : sort}`;
}

export function notesOn(item: Item): Line[] {
  if (item.category === "weapon") return weaponNotes(item);
  if (item.category === "armour") return armourNotes(item);
  if (item.category === "artifact") return [artifactNote(item)];
  if (item.category === "keepsake") return keepsakeNotes();
  const notes: Line[] = [];
  if (item.category === "food") notes.push(note("slow", "heals a point at a time"));
  if (typicalPrice({ item, count: 1 }) === "none") notes.push(note("no price", "nobody buys it"));
  return notes;
}

/** What a counter has to do with it: what mending it costs, and whether you can pay for it. */
export function counterNotes(
  { stack: { item }, pane }: Target,
  { terms, patron }: Counter,
): Line[] {
  const notes: Line[] = [];
  const short = pane.kind === "rack" ? askingPrice(terms, item) - patron.credits : 0;
  const mending = mendingPrice(terms, item);
  if (short > 0) notes.push(note("too dear", `you are ${grouped(short)} cr short`, THEME.warning));
  if (isKit({ item, count: 1 })) notes.push(note("ship's issue", "worth little to the trade"));
  if (mending > 0) notes.push(note("to mend", `${grouped(mending)} cr`, THEME.money));
  return notes;
}

/** A quality that an affix gave is told as that affix, and so only the kind's own are told here. */
function weaponNotes(weapon: Weapon): Line[] {
  const { damageType, sweeps, ambushes } = WEAPONS[weapon.kind];
  const { gun } = weaponStats(weapon);
  const notes = [note(damageType, DAMAGE[damageType].also, DAMAGE[damageType].colour)];
  if (gun && gun.pellets > 1) notes.push(note(`${gun.pellets} pellets`, "each strays on its own"));
  if (WEAPONS[weapon.kind].gun?.fast)
    notes.push(note("fast", WEAPON_AFFIXES["rail-boosted"].about));
  if (sweeps) notes.push(note("sweeps", WEAPON_AFFIXES["long-hafted"].about));
  if (ambushes) notes.push(note("ambushes", WEAPON_AFFIXES.blackened.about));
  for (const affix of weapon.affixes) notes.push(affixNote(affix, WEAPON_AFFIXES[affix].about));
  if (weapon.condition === "worn") notes.push(note("worn", "hits softer"));
  if (gun && weapon.spent > 0)
    notes.push(note("loaded", `${roundsLeft(weapon)} of ${gun.magazine}`));
  if (weapon.isKit) notes.push(note("your own", "it comes back when all else is lost"));
  return notes;
}

function armourNotes(armour: Armour): Line[] {
  const { stopsBleeding, anchors } = ARMOUR[armour.kind];
  const notes = wearNotes(armour);
  if (stopsBleeding) notes.push(note("staunches", ARMOUR_AFFIXES["styptic-lined"].about));
  if (anchors) notes.push(note("anchors", ARMOUR_AFFIXES.ballasted.about));
  for (const affix of armour.affixes) notes.push(affixNote(affix, ARMOUR_AFFIXES[affix].about));
  if (armour.condition === "worn") notes.push(note("worn", "doesn't last as long"));
  return notes;
}

/** Why it guards less than it would whole. */
function wearNotes(armour: Armour): Line[] {
  if (durabilityLeft(armour) === 0) {
    return [note("worn out", "does nothing for you until it is mended", THEME.danger)];
  }
  if (totalGuard(currentGuards(armour)) === totalGuard(armourStats(armour).guards)) return [];
  return [note("below half", "guards 1 less against everything", THEME.warning)];
}

function artifactNote({ isIdentified, people }: Artifact): Line {
  const { colour } = CATEGORIES.artifact;
  if (isIdentified) return note("makers", PEOPLES[people].name, colour);
  return note("price unknown", "a scholar could tell you what it is", colour);
}

function keepsakeNotes(): Line[] {
  const { colour } = CATEGORIES.keepsake;
  return [
    note("in trust", "it can't be sold or dropped", colour),
    note("at risk", "in your pack, it stays where you fall; the lockers are safe", colour),
  ];
}

function affixNote(affix: string, about: string): Line {
  return note(affix, about, CONDITIONS.fine.colour);
}

function note(lead: string, text: string, colour: Colour = THEME.bright): Line {
  return [span(`${capitalised(lead)}: `, colour), span(`${text}.`, THEME.text)];
}
