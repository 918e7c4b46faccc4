/** What the game says about monsters: who they are, what they are doing, what you know of them. */

import { QUARRY_COLOUR } from "../../art/crawl/figures.ts";
import { THEME } from "../../art/theme.ts";
import { ALL_DAMAGE, DAMAGE, type Damage, type Reaction } from "../../content/damage.ts";
import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { capitalised } from "../../core/words.ts";
import type { Deed, Sighting } from "../../game/crawl/events.ts";
import type { Lore } from "../../game/crawl/lore.ts";
import { AUDIBLE_DEEDS } from "../../game/crawl/noticing.ts";
import type { Monster } from "../../game/crawl/state.ts";
import { say } from "./say.ts";

export function monsterSpan(kind: MonsterKind): Span {
  return span(MONSTERS[kind].name, MONSTERS[kind].colour);
}

/** A quarry's own name, or else its kind's. */
export function nameSpan({ kind, quarry }: Monster): Span {
  return quarry ? span(quarry.name, QUARRY_COLOUR) : monsterSpan(kind);
}

/** "the rust-mite", a quarry's name, or "something" if you can't see it. */
export function the({ kind, isSeen, name }: Sighting): Line {
  if (isSeen && name) return [span(name, QUARRY_COLOUR)];
  return isSeen
    ? [span("the ", THEME.bright), monsterSpan(kind)]
    : [span("something", THEME.bright)];
}

export function damageSpan(type: Damage): Span {
  return span(type, DAMAGE[type].colour);
}

const DEEDS: Readonly<Record<Exclude<Deed, "dies" | "reloads">, string>> = {
  wakes: "stirs.",
  unmasks: "was no salvage: it unfolds its legs!",
  misses: "misses you.",
  swells: "swells, about to burst!",
  windsUp: "winds up its siren!",
  howls: "howls, and everything hears.",
  lowersHorn: "lowers its horn!",
  charges: "charges!",
  hatches: "hatches a rust-mite.",
  mends: "welds up another machine.",
  latches: "latches on to you!",
  deflects: "turns the shot with its shield.",
  falls: "drops, but it is still twitching.",
  rises: "gets up again.",
};
const DEATHS = { flesh: "dies.", machine: "falls to pieces.", revenant: "is laid to rest." };
const PAUSES = {
  flesh: "stops to reload.",
  machine: "stops to recharge.",
  revenant: "draws breath.",
};

export function describeDeed(monster: Sighting, deed: Deed): Line | undefined {
  const { body } = MONSTERS[monster.kind];
  if (!monster.isSeen && deed === "wakes") return say`Something stirs in the dark.`;
  if (!monster.isSeen && !AUDIBLE_DEEDS.includes(deed)) return undefined;
  if (deed === "dies") return say`${the(monster)} ${DEATHS[body]}`;
  return say`${the(monster)} ${deed === "reloads" ? PAUSES[body] : DEEDS[deed]}`;
}

const WEAKNESSES: Readonly<Record<Damage, string>> = {
  cut: "It opens like a sack!",
  blunt: "It cracks under the blow!",
  pierce: "It punctures easily!",
  burn: "It goes up like tinder!",
  shock: "It shorts out!",
  hymn: "The note shakes it apart!",
};

/** How a monster took a kind of damage. */
export function describeReaction(type: Damage, reaction: Reaction): Span | undefined {
  if (reaction === "weak") return span(WEAKNESSES[type], THEME.good);
  if (reaction === "resists") return span("It shrugs off half.", THEME.warning);
  if (reaction === "normal") return undefined;
  return span(
    type === "pierce" ? "It passes straight through." : "It does nothing.",
    THEME.warning,
  );
}

export const REACTION_MARKS: Readonly<Record<Reaction, Span>> = {
  weak: span("×2", THEME.good),
  normal: span("×1", THEME.label),
  resists: span("×½", THEME.warning),
  immune: span("×0", THEME.danger),
};

const SHARES = { weak: "double", normal: "full", resists: "half", immune: "no" };

/** For a screen reader, in place of a mark. */
export function reactionWords(type: Damage, reaction: Reaction | undefined): string {
  const effect = reaction ? `does ${SHARES[reaction]} damage to it` : "is untried on it";
  return `${capitalised(type)} ${effect}`;
}

/** "blunt×2 cut×½": what you have learned, with what it takes normally left out unless asked for. */
export function knownReactions(lore: Lore, kind: MonsterKind, includesNormal = false): Line {
  return ALL_DAMAGE.flatMap((type) => {
    const reaction = lore[kind]?.reactions[type];
    if (!reaction || (reaction === "normal" && !includesNormal)) return [];
    return [damageSpan(type), REACTION_MARKS[reaction], span(" ", THEME.text)];
  });
}

const WIND_UPS: Readonly<Record<string, string>> = { bomber: "swelling", charger: "charging" };

/** The one word that matters most about a monster just now. */
export function monsterState(monster: Monster): Span {
  const { mind } = MONSTERS[monster.kind];
  if (monster.awareness === "fallen") return span("fallen", THEME.label);
  if (monster.windUp) return span(WIND_UPS[mind] ?? "winding", THEME.danger);
  if (monster.footing !== "firm") return span("reeling", DAMAGE.shock.colour);
  if (monster.isLatched) return span("latched", THEME.danger);
  if (monster.loot) return span("fleeing", THEME.warning);
  if (mind === "gunner" && monster.cooldown > 1) return span("loading", THEME.good);
  if (monster.burning > 0) return span("burning", DAMAGE.burn.colour);
  if (monster.bleeding > 0) return span("bleeding", DAMAGE.cut.colour);
  const colours = { dormant: THEME.label, stirring: THEME.key, hunting: THEME.danger };
  return span(monster.awareness, colours[monster.awareness]);
}
