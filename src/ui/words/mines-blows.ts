/** The verbs and sums of a fight in the mines. */
import { COMBO_COLOUR, DAZED_COLOUR } from "../../art/mines/figures.ts";
import { THEME } from "../../art/theme.ts";
import { demonKind } from "../../content/mines/demons.ts";
import { demonGlyph } from "../../content/mines/glyphs.ts";
import type { MineWeapon } from "../../content/mines/weapons.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { counted } from "../../core/words.ts";
import type { Blow, MineEvent } from "../../game/mines/events.ts";
import { someDemon } from "./mines-names.ts";
import { say } from "./say.ts";

type Verbs = readonly [string, ...string[]];

const COMBO_GROUND = 0x4c3000;

export const STRIKING: Record<MineWeapon, Verbs> = {
  sword: ["cut", "slash", "gash", "slice"],
  axe: ["hack", "chop", "hew", "notch"],
  spear: ["jab", "stab", "pierce", "gore"],
  warhammer: ["pound", "batter", "club", "maul"],
};

export const KILLING: Record<MineWeapon, Verbs> = {
  sword: ["cut down", "finish", "behead", "slay"],
  axe: ["fell", "cleave", "split", "hew down"],
  spear: ["skewer", "spit", "impale", "transfix"],
  warhammer: ["crush", "flatten", "shatter", "brain"],
};

/** For demons of each level and up. */
export const WOUNDING = [
  { from: 1, verbs: ["nips", "scratches", "bites", "pinches"] },
  { from: 3, verbs: ["claws", "rakes", "gores", "mauls"] },
  { from: 6, verbs: ["lashes", "sears", "scorches", "buffets"] },
  { from: 10, verbs: ["scourges", "hews", "smites", "burns"] },
] as const;

/** Highlighted, since cells have no bold. */
export function comboLabel(event: MineEvent): Span | undefined {
  const name = comboName(event);
  return name ? { text: `${name}!`, colour: COMBO_COLOUR, background: COMBO_GROUND } : undefined;
}

function comboName(event: MineEvent): string | undefined {
  if (event.type === "swordCharge") return `Sword charge #${event.charge}`;
  if (event.type === "whirlwind") return `Axe whirl #${event.multiplier}`;
  if (event.type === "spearCharge") return `Spear charge #${event.multiplier}`;
  if (event.type !== "pushed") return undefined;
  // A demon with its back to something goes nowhere, so there are no cells to count.
  return event.cells > 0 ? `Warhammer charge #${event.cells}` : "Warhammer slam";
}

export function dazeSpan(rounds: number): Span {
  return span(`knocked out for ${counted(rounds, "round")}`, DAZED_COLOUR);
}

/** "14 (5 + 2 rage, ×2)", or only the number where it is the weapon's own. */
export function blowSum({ blow, damage }: { blow: Blow; damage: number }): Line {
  const { quality, charge, temper, multiplier } = blow;
  const parts = [1 + blow.roll + quality, charge && `${charge} charge`, temper && `${temper} rage`];
  const added = parts.filter(Boolean).join(" + ");
  const total = span(String(damage), THEME.bright);
  if (added === String(damage)) return [total];
  const times = added.includes("+") ? `, ×${multiplier}` : ` × ${multiplier}`;
  return [total, span(` (${added}${multiplier > 1 ? times : ""})`, THEME.label)];
}

/** One sentence for all that woke, or were summoned, in a round. */
export function describeCrowd(
  events: readonly MineEvent[],
  type: "woke" | "summoned",
): Line | undefined {
  const levels = events.flatMap((event) => (event.type === type ? [event.demon.level] : []));
  if (levels.length === 0) return undefined;
  const kinds = [...Map.groupBy(levels, (level) => level)].sort(([a], [b]) => b - a);
  const names = kinds.flatMap(([level, { length }], index) => {
    const several = span(counted(length, demonKind(level).name), demonGlyph(level).colour);
    const joint = index === kinds.length - 1 ? " and " : ", ";
    return [span(index === 0 ? "" : joint, THEME.bright), length > 1 ? several : someDemon(level)];
  });
  const ending = levels.length === 1 ? "s" : "";
  if (type === "woke") return say`${names} wake${ending}.`;
  return say`${names} climb${ending} out of the floor.`;
}
