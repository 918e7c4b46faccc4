/** The panel beside a vault, on a screen with room for one. */
import { THEME } from "../../../art/theme.ts";
import { healthColour } from "../../../art/vault/figures.ts";
import { stoneAt } from "../../../art/vault/stone.ts";
import { rollText } from "../../../content/vault/rolls.ts";
import { samePoint } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import { grouped, signed } from "../../../core/words.ts";
import type { Blow, Sum, Term } from "../../../game/vault/events.ts";
import type { HeroView, VaultView } from "../../../game/vault/view.ts";
import { bearing, type Row, writeRows } from "../../turns/sights.ts";
import { asLine, type Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { carriedLabel, sightsIn, wornWords } from "./describe.ts";

/** However full the pack is. */
const LEAST_SIGHTS = 5;
const SOURCES: Record<Term["source"], string> = {
  level: "level",
  skill: "skill",
  strength: "Str",
  weapon: "weapon",
  launcher: "bow",
  rings: "rings",
  helpless: "helpless",
  armour: "armour",
};

export function writeVaultSide(
  { side, isCramped }: Frame,
  view: VaultView,
  lastBlow: Blow | undefined,
  aside?: (side: Column) => void,
): void {
  const gap = () => side.gap(isCramped ? 0 : 1);
  const stone = stoneAt(view.depth);
  side.line([span(view.title.toUpperCase(), THEME.bright)]);
  side.pair([span(stone.name, stone.wall)], [span(`turn ${grouped(view.turn)}`, THEME.label)]);
  gap();
  writeHero(side, view);
  gap();
  if (aside) {
    aside(side);
    return;
  }
  if (lastBlow && !isCramped && view.creatures.length > 0) {
    writeBlow(side, lastBlow);
    gap();
  }
  if (writeSights(side, view)) gap();
  side.heading(`Pack ${view.slotsUsed} of ${view.slots}`);
  const rows = view.inventory.map((item): Row => {
    const worn = wornWords(item).replace(/(?<=left|right) hand/, "");
    return [carriedLabel(item, true), [span(worn, THEME.label)]];
  });
  writeRows(side, rows, side.rowsLeft);
}

function writeHero(side: Column, { hero, inventory }: VaultView): void {
  const worn = inventory.find(({ slot }) => slot === "armour")?.armour ?? 0;
  const held = inventory.find(({ slot }) => slot === "weapon")?.damage;
  const isUnsure = inventory.some(({ slot, isKnown }) => slot && slot !== "armour" && !isKnown);
  const doubt = isUnsure ? "?" : "";
  side.heading(hero.name);
  side.pair("Health", [span(`${hero.health} of ${hero.fullHealth}`, healthColour(hero))]);
  side.bar(hero.health / hero.fullHealth, THEME.danger);
  side.pair(`Level ${hero.level}`, experienceOf(hero));
  side.bar(hero.nextXp === null ? 1 : hero.xp / hero.nextXp, THEME.money);
  side.pair("Armour", summed(`${worn} worn`, hero.armour - worn, `${hero.armour}`));
  side.pair(
    "To hit",
    summed(`level ${hero.level}`, hero.toHit - hero.level, signed(hero.toHit) + doubt),
  );
  const base = held ?? hero.damage;
  side.pair(
    "Damage",
    summed(rollText(base), hero.damage.plus - base.plus, rollText(hero.damage) + doubt),
  );
}

/** "4 worn +1 = 5", or only the total if nothing adds to it. */
function summed(base: string, besides: number, total: string): Line {
  const sum = besides === 0 ? "" : `${base} ${signed(besides)} = `;
  return [span(sum, THEME.label), span(total, THEME.bright)];
}

function experienceOf({ xp, nextXp }: HeroView): string {
  return `${grouped(xp)}${nextXp === null ? "" : ` of ${grouped(nextXp)}`} xp`;
}

function writeBlow(side: Column, { aim, needs, damage }: Blow): void {
  side.heading("Your last blow");
  side.pair(`Needed ${needs}`, [span(`${aim.total}`, damage ? THEME.good : THEME.warning)]);
  side.paragraph(sumWords(aim));
  if (!damage) return;
  side.pair("Damage", `${damage.total}`);
  side.paragraph(sumWords(damage));
}

/** "5 on 2d4 +1 Str +1 weapon". */
function sumWords({ dice, rolled, isUnsure, terms }: Sum): Line {
  const parts = terms.map(({ source, amount }) => `${signed(amount)}\u00a0${SOURCES[source]}`);
  const roll = `${rolled} on ${rollText(dice)}${isUnsure ? "+?" : ""}`;
  return [span([roll, ...parts].join(" "), THEME.faint)];
}

export function sightRows(view: VaultView): Row[] {
  return sightsIn(view).map(({ at, label, note }): Row => {
    const state = note ? [...asLine(note, THEME.label), span(" ", 0)] : [];
    const where = samePoint(at, view.hero) ? [span("here", THEME.label)] : bearing(view.hero, at);
    return [label, [...state, ...where]];
  });
}

/** Returns whether there were any. */
function writeSights(side: Column, view: VaultView): boolean {
  const rows = sightRows(view);
  if (rows.length === 0) return false;
  side.heading("In sight");
  const packRows = view.inventory.length + 2;
  writeRows(side, rows, Math.max(LEAST_SIGHTS, side.rowsLeft - packRows));
  return true;
}
