/** The top of a wreck's side panel: where you are, how you are, and what you have ready. */

import { THEME } from "../../../art/theme.ts";
import { ALL_DAMAGE, DAMAGE } from "../../../content/damage.ts";
import { dangerOf, MAX_DANGER } from "../../../content/dangers.ts";
import { ENVIRONMENTS } from "../../../content/dungeons.ts";
import { HULLS } from "../../../content/hulls.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { ROOMS } from "../../../content/rooms.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { contains } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { capitalised, counted } from "../../../core/words.ts";
import { exploredShare } from "../../../game/crawl/explored.ts";
import { type Crawl, fullHealth, MAX_HEALTH } from "../../../game/crawl/state.ts";
import { isLampDimmed } from "../../../game/crawl/vision.ts";
import { holderOf } from "../../../game/crawl/walking.ts";
import { type Gear, medpatchesIn, readyWeapon, wornArmour } from "../../../game/items/gear.ts";
import { kindAt } from "../../../world/derelict/deck.ts";
import { currentGuards } from "../../../world/gear/armour.ts";
import { itemColour, itemGlyph, itemName } from "../../../world/gear/describe.ts";
import type { Weapon } from "../../../world/gear/item.ts";
import { roundsLeft, weaponStats } from "../../../world/gear/weapon.ts";
import { isRuin, tileIn, type WreckOrRuin } from "../../../world/ruin/ruin.ts";
import { packWords } from "../../turns/belongings.ts";
import { plainWords } from "../../turns/notes.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { writeLoad } from "../../widgets/stores.ts";
import { damageSpan } from "../../words/monsters.ts";
import { omenLine, omenSpan } from "../../words/omens.ts";
import { wordsFor } from "../../words/premises.ts";
import { purposeWords, writePurposes } from "./purposes.ts";
import { strikerOf } from "./sights.ts";

const LOW_HEALTH = MAX_HEALTH / 3;
/** A magazine larger than this is shown as a count alone. */
const MOST_PIPS = 8;

export function writeStatus(frame: Frame, crawl: Crawl): void {
  const { side, isCramped } = frame;
  const section = (heading: string) => {
    if (isCramped) return;
    side.gap();
    side.heading(heading);
  };
  writeWreck(side, crawl, isCramped);
  writePurposes(frame, crawl);
  section("You");
  writeHealth(side, crawl);
  writePack(side, crawl.gear, isCramped);
  section("Ready");
  writeWeapons(side, crawl.gear);
  if (!isCramped) writeGuards(side, crawl.gear);
  side.gap();
}

/** Leaves room for something that matters more. */
export function writeBriefStatus({ side, isCramped }: Frame, crawl: Crawl): void {
  if (!isCramped) {
    writeWreck(side, crawl, isCramped);
    side.gap();
  }
  writeHealth(side, crawl);
  side.pair(...magazineOf(readyWeapon(crawl.gear, "gun")));
  if (isCramped) return;
  writeMedpatches(side, crawl.gear);
  side.gap();
}

/** The turn is left out, or it would be read aloud at every step. */
export function statusWords(crawl: Crawl, sight: CellSet): string[] {
  const { wreck, player, gear } = crawl;
  const gun = readyWeapon(gear, "gun");
  const conditions = conditionsOf(crawl).map(({ text }) => plainWords(text));
  const patches = counted(medpatchesIn(gear.stacks)?.count ?? 0, "medpatch");
  const striker = strikerOf(crawl, sight, player);
  const seen = Math.floor(exploredShare(crawl) * 100);
  return [
    ...(striker ? [`Step aside: the ${MONSTERS[striker.kind].name} strikes here next turn`] : []),
    [`Health ${player.health} of ${fullHealth(crawl)}`, ...conditions].join(", "),
    `${capitalised(itemName(gun))}, ${roundsLeft(gun)} of ${weaponStats(gun).gun?.magazine} loaded`,
    `${packWords(gear)}, ${patches}`,
    `${wreck.name}, ${dangerOf(wreck.danger).name} danger, ${seen}% seen`,
    ...(crawl.omen ? [plainWords(omenLine(crawl.omen))] : []),
    ...purposeWords(crawl),
    `${roomName(crawl)}. Underfoot: ${tileIn(wreck, kindAt(wreck.deck, player.x, player.y)).name}`,
  ];
}

function roomName({ wreck, player }: Crawl): string {
  if (isRuin(wreck)) return "Underground";
  const room = wreck.rooms.find((box) => contains(box, player));
  return capitalised(room ? ROOMS[room.kind].name : "doorway");
}

function sortOf(wreck: WreckOrRuin): Line {
  if (isRuin(wreck)) return [span(ENVIRONMENTS[wreck.environment].name, THEME.label)];
  const people = PEOPLES[wreck.people];
  return [span(people.name, people.colour), span(` ${HULLS[wreck.hull].name}`, THEME.label)];
}

function writeWreck(side: Column, crawl: Crawl, isCramped: boolean): void {
  const { wreck } = crawl;
  const danger = dangerOf(wreck.danger);
  const pips = "◆".repeat(wreck.danger) + "◇".repeat(MAX_DANGER - wreck.danger);
  const seen = `${Math.floor(exploredShare(crawl) * 100)}% seen`;

  const name = [span(wreck.name.toUpperCase(), THEME.bright)];
  if (isCramped) side.line(name);
  else side.paragraph(name);
  side.line(sortOf(wreck));
  side.pair("Danger", [span(`${danger.name} ${pips}`, danger.colour)]);
  if (crawl.omen) side.pair("Omen", [omenSpan(crawl.omen.mood)]);
  side.pair(`Turn ${crawl.turn}`, [span(seen, THEME.label)]);
  if (isCramped) return;
  const logs = `${crawl.logsRead.length}/${wreck.logs.length} ${wordsFor(wreck).logs}`;
  side.pair(roomName(crawl), [span(logs, THEME.label)]);
}

function writeHealth(side: Column, crawl: Crawl): void {
  const { health } = crawl.player;
  const colour = health <= LOW_HEALTH ? THEME.danger : THEME.bright;
  side.pair("Health", [span(`${health} of ${fullHealth(crawl)}`, colour)]);
  side.bar(health / fullHealth(crawl), THEME.danger);
  const conditions = conditionsOf(crawl);
  if (conditions.length > 0) side.paragraph(conditions);
}

function conditionsOf(crawl: Crawl): Span[] {
  const { bleeding, burning, digesting } = crawl.player;
  const conditions: Span[] = [];
  if (bleeding > 0) conditions.push(span(`Bleeding ${bleeding} `, DAMAGE.cut.colour));
  if (burning > 0) conditions.push(span(`Burning ${burning} `, DAMAGE.burn.colour));
  if (holderOf(crawl)) conditions.push(span("Held ", THEME.danger));
  if (isLampDimmed(crawl)) conditions.push(span("Lamp\u00a0dimmed ", THEME.warning));
  if (digesting > 0) conditions.push(span(`Fed +${digesting} `, THEME.good));
  return conditions;
}

function writePack(side: Column, gear: Gear, isCramped: boolean): void {
  writeLoad(side, "Pack", gear, !isCramped);
  writeMedpatches(side, gear);
}

function writeMedpatches(side: Column, gear: Gear): void {
  side.pair("Medpatches", String(medpatchesIn(gear.stacks)?.count ?? 0));
}

function writeWeapons(side: Column, gear: Gear): void {
  const gun = readyWeapon(gear, "gun");
  for (const weapon of [readyWeapon(gear, "melee"), gun]) {
    const { damage, damageType, gun: barrel } = weaponStats(weapon);
    const pellets = barrel && barrel.pellets > 1 ? `×${barrel.pellets}` : "";
    const name = [
      span(`${itemGlyph(weapon)} `, itemColour(weapon)),
      span(itemName(weapon), THEME.text),
    ];
    side.pair(name, [span(`${damage.min}-${damage.max}${pellets}`, DAMAGE[damageType].colour)]);
  }
  side.pair(...magazineOf(gun));
}

function magazineOf(gun: Weapon): [Line, Line] {
  const size = weaponStats(gun).gun?.magazine ?? 0;
  const left = roundsLeft(gun);
  const pips = [
    span(`  ${"▮".repeat(left)}`, THEME.key),
    span("▯".repeat(size - left), THEME.faint),
  ];
  const count =
    left === 0 ? span("empty", THEME.danger) : span(`${left} of ${size} loaded`, THEME.label);
  return [size <= MOST_PIPS ? pips : [], [count]];
}

function writeGuards(side: Column, gear: Gear): void {
  const guards = wornArmour(gear).map(currentGuards);
  const totals = ALL_DAMAGE.flatMap((type) => {
    const total = sumOf(guards, (piece) => piece[type] ?? 0);
    // The space between a guard and its number doesn't break.
    return total > 0 ? [damageSpan(type), span(`\u00a0${total} `, THEME.bright)] : [];
  });
  side.paragraph(
    totals.length > 0 ? [span("[ ", THEME.label), ...totals] : [span("[ no armour", THEME.faint)],
  );
}
