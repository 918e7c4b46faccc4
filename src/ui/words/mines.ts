/** What the mines say of a round. The wording depends on the view alone, so a recording says the same. */
import { stratumOf } from "../../art/mines/strata.ts";
import { chosen, speckle } from "../../art/noise.ts";
import { THEME } from "../../art/theme.ts";
import { BOSS_LEVEL } from "../../content/mines/demons.ts";
import type { Temper } from "../../content/mines/hero.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { counted } from "../../core/words.ts";
import type { MineEvent, Refusal } from "../../game/mines/events.ts";
import { canDrink, type HeroView, type MineView } from "../../game/mines/view.ts";
import {
  blowSum,
  comboLabel,
  dazeSpan,
  describeCrowd,
  KILLING,
  STRIKING,
  WOUNDING,
} from "./mines-blows.ts";
import { digestsOf, isMushroomFind } from "./mines-digests.ts";
import { armSpan, someDemon, theDemon } from "./mines-names.ts";
import { say } from "./say.ts";

type Of<Type extends MineEvent["type"]> = MineEvent & { type: Type };
type Picker = <Choice>(choices: readonly [Choice, ...Choice[]]) => Choice;

const REFUSED: Record<Refusal, string | undefined> = {
  wall: undefined,
  notFourWays: "You can go only north, south, east or west.",
  noPotion: "You have no potion.",
  berserk: "You are too far gone in rage to drink.",
  noMushroom: "You have no mushroom to eat.",
  unhurt: "You have no wound to heal.",
  demonAwake: "No resting while a demon is awake on this floor.",
  noSuchWeapon: "You have found no such weapon yet.",
  alreadyWielded: "It is in your hand already.",
};

const DEMONS_DOINGS: readonly MineEvent["type"][] = ["wounded", "demonAte", "recovered"];

const FUZZY = [span("Fuzzy from the last blow, you swing short.", THEME.warning)];

/** A death or a win has the last word. */
export function describeMineEvents(round: readonly MineEvent[], view: MineView): Line[] {
  const events = withMushroomsGathered(withNetTemper(round));
  const digests = digestsOf(events);
  const told = events.flatMap((event, index) => {
    const digest = digests.get(event);
    if (digest) return digest;
    const pick: Picker = (choices) => chosen(choices, speckle(view.round, index));
    const combo = comboLabel(event);
    return [
      combo && [combo],
      ofFighting(event, events[index + 1], pick),
      ofYou(event, view) ?? ofDemons(event, pick),
    ];
  });
  const crowds = [describeCrowd(events, "summoned"), describeCrowd(events, "woke")];
  const isFuzzy = events.some((event) => event.type === "struck" && event.blow.isFuzzy);
  const lines = [isFuzzy ? FUZZY : undefined, ...told, ...crowds, ...events.map(ofEnding)];
  return lines.filter((line) => line !== undefined);
}

/** The mushrooms that you pick up are told after your last blow, and before the demons act. */
function withMushroomsGathered(events: readonly MineEvent[]): MineEvent[] {
  const others = events.filter((event) => !isMushroomFind(event));
  const theirTurn = others.findIndex(({ type }) => DEMONS_DOINGS.includes(type));
  const at = theirTurn < 0 ? others.length : theirTurn;
  return others.toSpliced(at, 0, ...events.filter(isMushroomFind));
}

/** Mood may cross its thresholds more than once in a round. Only where it ends up is news. */
function withNetTemper(events: readonly MineEvent[]): MineEvent[] {
  const changes = events.filter((event) => event.type === "temperChanged");
  const [first, last] = [changes.at(0), changes.at(-1)];
  return events.flatMap((event): MineEvent[] => {
    if (event.type !== "temperChanged") return [event];
    const isNews = first && event === last && first.from !== last.to;
    return isNews ? [{ ...event, from: first.from }] : [];
  });
}

/** The words to put up over your head, if the round has earned any. A combo's come first. */
export function captionOf(events: readonly MineEvent[]): Span | undefined {
  const milestones = withNetTemper(events).map(milestoneLabel);
  return [...milestones, ...events.map(comboLabel)].findLast(Boolean);
}

function milestoneLabel(event: MineEvent): Span | undefined {
  if (event.type === "levelled") return span(`Level ${event.level}!`, THEME.good);
  if (event.type === "tookStairs") return span(stratumOf(event.path).name, THEME.money);
  if (event.type !== "temperChanged" || event.from === "berserk") return undefined;
  if (event.to === "berserk") return span("Berserk!", THEME.danger);
  return event.to === "frenzied" ? span("Frenzy!", THEME.warning) : undefined;
}

function ofFighting(event: MineEvent, next: MineEvent | undefined, pick: Picker): Line | undefined {
  if (event.type === "struck") {
    const [demon, sum] = [theDemon(event.demon.level), blowSum(event)];
    if (next?.type !== "killed")
      return say`You ${pick(STRIKING[event.weapon])} ${demon} for ${sum}; ${event.left} left.`;
    const xp = span(`+${next.xp} XP`, THEME.money);
    if (event.blow.multiplier > 1) return say`${sum} kills ${demon}: ${xp}.`;
    return say`You ${pick(KILLING[event.weapon])} ${demon} with ${sum}: ${xp}.`;
  }
  if (event.type === "wounded") {
    const { level } = event.demon;
    const verbs = WOUNDING.findLast(({ from }) => level >= from) ?? WOUNDING[0];
    const damage = span(String(event.damage), THEME.danger);
    return say`${theDemon(level)} ${pick(verbs.verbs)} you for ${damage}.`;
  }
  if (event.type !== "knocked") return undefined;
  const obstacle = { wall: "the rock", door: "a door", demon: "another" }[event.against];
  return say`${theDemon(event.demon.level)} hits ${obstacle}, and is ${dazeSpan(event.rounds)}.`;
}

function ofYou(event: MineEvent, view: MineView): Line | undefined {
  const healing = (amount: number) => span(`+${amount} HP`, THEME.good);
  switch (event.type) {
    case "refused": {
      const text = REFUSED[event.reason];
      return text === undefined ? undefined : [span(text, THEME.warning)];
    }
    case "doorBroken":
      return say`The door bursts.`;
    case "tookStairs":
      return ofStairs(event);
    case "noExit":
      return say`Daylight, far above. You will not go home while ${theDemon(BOSS_LEVEL)} lives.`;
    case "pickedUp":
      return ofFind(event, view);
    case "passedOver":
      return say`The ${armSpan(event)} is no better than yours.`;
    case "wielded":
      return say`You take up your ${armSpan(event)}.`;
    case "drank":
      return say`You drain a potion: ${healing(event.healed)}.`;
    case "rested": {
      const [meal, time] = [counted(event.mushrooms, "mushroom"), counted(event.rounds, "round")];
      return say`You rest for ${time} and eat ${meal}: ${healing(event.mushrooms)}.`;
    }
    case "levelled":
      return [span(`Level ${event.level}! You are whole, at ${event.fullHealth} HP.`, THEME.good)];
    case "temperChanged":
      return ofTemper(event.from, event.to);
    default:
      return undefined;
  }
}

function ofEnding(event: MineEvent): Line | undefined {
  if (event.type === "won") return [span("The mine is clean. You have won!", THEME.good)];
  if (event.type !== "died") return undefined;
  return [span("You die. ", THEME.danger), span(`“${event.lastWords}”`, THEME.money)];
}

function ofStairs({ way, path, isNew }: Of<"tookStairs">): Line {
  const name = span(stratumOf(path).name.replace("The", "the"), THEME.money);
  return say`You ${way === "up" ? "climb" : "go down"} to depth ${path.length + 1}, ${name}${isNew ? "" : ", as you left it"}.`;
}

function ofFind({ item }: Of<"pickedUp">, { hero }: MineView): Line | undefined {
  if (item.kind === "mushroom") return undefined;
  if (item.kind === "potion") return say`You pick up a ${span(item.kind, THEME.good)}.`;
  const place = hero.wielded === item.weapon ? "keep it in hand" : "sling it on your back";
  return say`You take the ${armSpan(item)}, and ${place}.`;
}

function ofTemper(from: Temper, to: Temper): Line {
  if (to === "berserk")
    return [span("Berserk! You hit harder yet, but can't drink.", THEME.danger)];
  if (to === "calm") return say`Your blood cools.`;
  if (from === "berserk") return say`The red mist thins: you can drink again.`;
  return [span("Frenzy! You hit harder, and are never fuzzy.", THEME.warning)];
}

function ofDemons(event: MineEvent, pick: Picker): Line | undefined {
  if (event.type === "bossStirs")
    return say`The rock is hot. ${theDemon(BOSS_LEVEL)} is awake, and knows that you are here.`;
  if (event.type === "recovered")
    return say`${theDemon(event.demon.level)} ${pick(["comes round", "shakes it off", "gets up"])}.`;
  if (event.type !== "demonAte") return undefined;
  const { level } = event.demon;
  const eats = say`${theDemon(level)} ${pick(["gulps", "snatches", "bolts", "gobbles"])} a mushroom`;
  if (event.meal === "healed") return say`${eats} and heals ${event.healed}.`;
  if (event.meal === "grew")
    return say`${eats} and swells into ${someDemon(Math.min(level + 1, BOSS_LEVEL))}.`;
  return event.meal === "called" ? say`${eats} and howls.` : say`${eats}.`;
}

/** Said once, as your health falls to half. */
export function describePlight(
  before: HeroView,
  now: HeroView,
  drinkKey: string,
): Line | undefined {
  const isLow = ({ health, fullHealth }: HeroView) => 2 * health <= fullHealth;
  if (isLow(before) || !isLow(now) || now.health === 0) return undefined;
  const warning = span("You are badly hurt.", THEME.danger);
  return canDrink(now) ? say`${warning} ${span(drinkKey, THEME.key)} drinks a potion.` : [warning];
}

export function describeSettingOut({ mine, attempt }: MineView, helpKey: string): Line {
  const help = say`${span(helpKey, THEME.key)} explains what you see.`;
  if (attempt > 1) return say`You enter ${mine.name} with your ancestors' maps. ${help}`;
  return say`${theDemon(BOSS_LEVEL)} waits on the ninth floor of ${mine.name}. ${help}`;
}
