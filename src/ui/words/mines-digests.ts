/** A crowded round told in a few sentences, so that its messages don't cover the fight. */
import { THEME } from "../../art/theme.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted, listed } from "../../core/words.ts";
import type { MineEvent } from "../../game/mines/events.ts";
import { comboLabel, dazeSpan } from "./mines-blows.ts";
import { theDemon } from "./mines-names.ts";
import { say } from "./say.ts";

/** Some events, and what is said in place of them all. */
interface Digest {
  events: readonly MineEvent[];
  lines: Line[];
}

/** Fewer than these are told one by one. */
const MANY = { links: 2, wounds: 3, meals: 2 };

const MEAL_VERBS = { healed: "heal", grew: "grow", called: "howl" };

/** What to say for each event that is digested. Of a digest's events, the first speaks for all. */
export function digestsOf(events: readonly MineEvent[]): Map<MineEvent, Line[]> {
  const said = new Map<MineEvent, Line[]>();
  const digesters = [ofChain, ofCollision, ofMushrooms, ofWounds, ofMeals, ofLevels];
  for (const digest of digesters.map((digester) => digester(events))) {
    for (const event of digest?.events ?? []) said.set(event, []);
    if (digest?.events[0]) said.set(digest.events[0], digest.lines);
  }
  return said;
}

/** A whirl or a spear's charge, from its first blow to its last. */
function ofChain(events: readonly MineEvent[]): Digest | undefined {
  const links = events.filter(({ type }) => type === "whirlwind" || type === "spearCharge");
  const label = links.map(comboLabel).at(-1);
  if (!label || links.length < MANY.links) return undefined;
  const blows = events.filter((event) => event.type === "struck");
  const kills = events.filter((event) => event.type === "killed");
  const damages = blows.map(({ damage }) => damage).join(", ");
  const xp = span(`+${sumOf(kills, (kill) => kill.xp)} XP`, THEME.money);
  const line = say`${label} Blows of ${damages} kill ${counted(kills.length, "demon")}: ${xp}.`;
  return { events: [...blows, ...links], lines: [line] };
}

/** One demon driven into another. */
function ofCollision(events: readonly MineEvent[]): Digest | undefined {
  const [driven, other] = events.filter((event) => event.type === "knocked");
  if (!driven || !other) return undefined;
  const [first, second] = [theDemon(driven.demon.level), theDemon(other.demon.level)];
  const obstacle = driven.demon.level === other.demon.level ? "another" : second;
  const line = say`${first} crashes into ${obstacle}, and both are ${dazeSpan(driven.rounds)}.`;
  return { events: [driven, other], lines: [line] };
}

export function isMushroomFind(event: MineEvent): boolean {
  return event.type === "pickedUp" && event.item.kind === "mushroom";
}

/** A combo may shower you with them, so they are counted. */
function ofMushrooms(events: readonly MineEvent[]): Digest {
  const finds = events.filter(isMushroomFind);
  const haul = finds.length === 1 ? "a mushroom" : counted(finds.length, "mushroom");
  return { events: finds, lines: [say`You pick up ${span(haul, THEME.good)}.`] };
}

function ofWounds(events: readonly MineEvent[]): Digest | undefined {
  const wounds = events.filter((event) => event.type === "wounded");
  if (wounds.length < MANY.wounds) return undefined;
  const total = span(String(sumOf(wounds, ({ damage }) => damage)), THEME.danger);
  const sum = span(`(${wounds.map(({ damage }) => damage).join(" + ")})`, THEME.label);
  return { events: wounds, lines: [say`${wounds.length} demons hit you for ${total} ${sum}.`] };
}

function ofMeals(events: readonly MineEvent[]): Digest | undefined {
  const meals = events.filter((event) => event.type === "demonAte");
  if (meals.length < MANY.meals) return undefined;
  const outcomes = Object.entries(MEAL_VERBS).flatMap(([kind, verb]) => {
    const { length } = meals.filter(({ meal }) => meal === kind);
    return length === 0 ? [] : `${length} ${verb}${length === 1 ? "s" : ""}`;
  });
  const upshot = outcomes.length > 0 ? `: ${listed(outcomes)}` : "";
  return { events: meals, lines: [say`${meals.length} demons eat mushrooms${upshot}.`] };
}

/** Only the last level gained is told. */
function ofLevels(events: readonly MineEvent[]): Digest {
  return { events: events.filter(({ type }) => type === "levelled").slice(0, -1), lines: [] };
}
