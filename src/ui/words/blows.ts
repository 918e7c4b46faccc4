/** What the game says about blows given and taken, each with its sum. */
import { THEME } from "../../art/theme.ts";
import type { Damage } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import type { CrawlEvent, Effect, Sighting } from "../../game/crawl/events.ts";
import { AMBUSH_MULTIPLIER } from "../../game/crawl/wounds.ts";
import { damageSpan, describeReaction, REACTION_MARKS, the } from "./monsters.ts";
import { say } from "./say.ts";

export type Hit = Extract<CrawlEvent, { type: "hit" }>;
type Hurt = Extract<CrawlEvent, { type: "hurt" }>;

const YOUR_VERBS: Readonly<Record<Damage, string>> = {
  cut: "slash",
  blunt: "batter",
  pierce: "stab",
  burn: "sear",
  shock: "jolt",
  hymn: "smite",
};

/** One blow, or the pellets of one shot that hit one monster. `isShot` picks the verb. */
export function describeHits(hits: readonly [Hit, ...Hit[]], isShot: boolean): Line | undefined {
  const { monster, wound, isYours, isNews } = hits[0];
  if (!monster.isSeen) return isYours ? say`You hit something in the dark.` : undefined;
  const sum = sumOfHits(hits);
  const verb = isShot ? "shoot" : YOUR_VERBS[wound.damageType];
  const blow = isYours
    ? say`You ${verb} ${the(monster)}${wound.isAmbush ? " unawares" : ""}: ${sum}.`
    : say`${the(monster)} is hit: ${sum}.`;
  const isWorthSaying = isNews || wound.reaction === "immune";
  const reaction = isWorthSaying && describeReaction(wound.damageType, wound.reaction);
  return reaction ? [...blow, span(" ", THEME.text), reaction] : blow;
}

/** "burn 4", "blunt 4 ×2 - 1 = 7", or for pellets each one's result: "cut 2+1+3 = 6". */
function sumOfHits(hits: readonly [Hit, ...Hit[]]): Line {
  const { damageType, roll, isAmbush, reaction, plating } = hits[0].wound;
  const total = sumOf(hits, (hit) => hit.wound.dealt);
  const steps = [
    isAmbush ? ` ×${AMBUSH_MULTIPLIER}` : "",
    reaction === "normal" ? "" : ` ${REACTION_MARKS[reaction].text}`,
    plating > 0 ? ` - ${plating}` : "",
  ].join("");
  const pellets = hits.map((hit) => hit.wound.dealt).join("+");
  const working = hits.length > 1 ? pellets : steps && `${roll}${steps}`;
  return sumLine(damageType, working, total, THEME.bright);
}

function sumLine(type: Damage, working: string, total: number, colour: number): Line {
  const shown = working ? ` ${working} = ` : " ";
  return [damageSpan(type), span(shown, THEME.text), span(String(total), colour)];
}

/** "cut 5 - 2 = 3": a blow to you, less your armour's guard. */
export function hurtSum({
  damageType,
  roll,
  guard,
  dealt,
}: Pick<Hurt, "damageType" | "roll" | "guard" | "dealt">): Line {
  return sumLine(damageType, guard > 0 ? `${roll} - ${guard}` : "", dealt, THEME.danger);
}

/** `previous` is the event before, which may show that this was no attack. */
export function describeHurt(hurt: Hurt, previous?: CrawlEvent): Line {
  const { cause, dealt } = hurt;
  if (cause === "bleeding") return say`You bleed for ${span(String(dealt), THEME.danger)}.`;
  const sum = hurtSum(hurt);
  if (previous?.type === "zapped") return say`The current runs up your arm: ${sum}.`;
  if (cause === "flames") return say`The flames bite: ${sum}.`;
  if (cause === "blast" || MONSTERS[cause.kind].mind === "bomber")
    return say`The blast catches you: ${sum}.`;
  return say`${the(cause)} ${MONSTERS[cause.kind].attack?.verb ?? "hits"} you: ${sum}.`;
}

const ON_YOU: Readonly<Record<Effect, string>> = {
  bleeding: "You are bleeding.",
  alight: "You are on fire!",
  knockedBack: "You are knocked back.",
  staggered: "You are slammed into something solid!",
  stunned: "Your muscles lock!",
  steadied: "The note steadies you.",
};
const ON_A_MONSTER: Readonly<Record<Effect, string>> = {
  bleeding: "starts to bleed",
  alight: "catches fire",
  knockedBack: "is knocked back",
  staggered: "slams into something solid, and staggers",
  stunned: "is stunned",
  steadied: "is steadied by its song",
};

export function describeEffect(effect: Effect, monster: Sighting | undefined): Line | undefined {
  if (!monster) return [span(ON_YOU[effect], effect === "steadied" ? THEME.good : THEME.danger)];
  return monster.isSeen ? say`${the(monster)} ${ON_A_MONSTER[effect]}.` : undefined;
}
