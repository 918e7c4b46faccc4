/** What is said of potions, scrolls and sticks, and of the states that they leave you in. */
import { THEME } from "../../art/theme.ts";
import { elementColour } from "../../art/vault/choreography.ts";
import { SENSED } from "../../art/vault/figures.ts";
import { CONDITIONS, type Condition } from "../../content/vault/conditions.ts";
import type { UseName } from "../../content/vault/rules.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { counted, listed, withArticle } from "../../core/words.ts";
import type { Change, Feeling } from "../../game/vault/effects/events.ts";
import { say } from "./say.ts";
import {
  bad,
  type EventOf,
  good,
  named,
  quiet,
  theFoe,
  theItem,
  type Wordings,
  yourItem,
} from "./vault-names.ts";

const STATES: Record<Condition, [began: string, ended: string]> = {
  confused: ["The floor tilts, and your feet are strangers.", "Your head clears."],
  hallucinating: ["The walls breathe, in colours that have no names.", "The walls hold still."],
  blind: ["Your sight goes out.", "You can see again."],
  hasted: ["The world slows to a crawl.", "The world catches up."],
  shielded: ["The air hardens round you.", "Your protection fades."],
  levitating: ["Your feet leave the floor.", "You settle on the floor."],
  seeingInvisible: ["Your eyes sting, and sharpen.", "Your eyes dull."],
  sensingCreatures: ["You feel for every heartbeat on the level.", "The heartbeats fade."],
  confusingTouch: ["Your hands take on a glow.", "Your hands are plain again."],
  snared: ["You are stuck fast.", "You work yourself free."],
  asleep: ["You fall asleep.", "You wake."],
  frozen: ["You are frozen stiff.", "You thaw."],
  fainted: ["You faint.", "You come round."],
};

const FEELINGS: Record<Feeling, Line> = {
  nothing: quiet("Nothing seems to come of it."),
  better: good("Warmth spreads through you."),
  muchBetter: good("Life floods through you."),
  sick: bad("Your stomach knots."),
  queasy: quiet("You are queasy, but it passes."),
  fed: good("That fills a hole."),
  mapped: good("The level unfolds in your mind."),
  uncursed: good("A weight lifts from all that you wear."),
  hum: bad("A shrill note rings through the level, and everything wakes."),
  laughter: quiet("Far off, somebody is laughing at you."),
  roomLit: good("The sconces burst into flame."),
  glow: quiet("A light swells, and dies away."),
  drained: bad("Half your life pours out of you."),
  tooWeak: bad("You have no life to spare for it."),
  exhausted: bad("It is more than your heart can take."),
  whole: quiet("You have no wound to mend."),
  brimming: quiet("You can hold no more magic."),
  nothingToIdentify: quiet("You carry nothing that it could tell you about."),
};

const CHANGES: Record<Change, string> = {
  appeared: "steps out of the air",
  vanished: "winks out",
  fetched: "is suddenly beside you",
  held: "stops dead",
  hasted: "quickens",
  slowed: "slows",
  cancelled: "dulls",
  healed: "looks better",
  shielded: "is wrapped in hard air",
  unshielded: "is protected no longer",
  refreshed: "brims with magic",
  paled: "turns pale, and its eyes burn",
};

const GAINS: Record<EventOf<"enchanted">["gain"], string> = {
  armour: "shines, and hardens",
  hit: "shines, and sits truer in your hand",
  damage: "shines, and bites deeper",
  protection: "takes on a sheen that no rust will touch",
};

const VERBS: Record<UseName, string> = { quaff: "drink", read: "read", zap: "zap", eat: "eat" };

function boltOf(element: string): Span {
  return span(element === "magic" ? "missile" : element || "bolt", elementColour(element));
}

function detected({ classes, cells }: EventOf<"detected">): Line {
  const sought = classes.length > 0 ? listed(classes) : "magic";
  return good(`You sense ${sought} in ${counted(cells.length, "place")}.`);
}

function bolt({ element, bounces, isYours, by }: EventOf<"bolt">): Line {
  const rebound = bounces > 0 ? ", which rebounds" : "";
  if (!isYours && element === "magic") return say`A ${boltOf(element)} streaks at you!`;
  if (!isYours) return say`${theFoe(by)} breathes ${boltOf(element)}${rebound}!`;
  const what = element === "magic" ? say`a ${boltOf(element)}` : say`a bolt of ${boltOf(element)}`;
  return say`${what} leaps out${bounces > 0 ? ", and rebounds" : ""}.`;
}

export const MAGIC_WORDS = {
  bolt: (event, { previous }) =>
    previous?.type === "cast" && event.bounces === 0 ? undefined : bolt(event),
  detected,
  used: ({ use, item }) => say`You ${VERBS[use]} ${use === "zap" ? theItem(item) : named(item)}.`,
  cast: ({ spell }) => say`You cast ${span(spell, SENSED)}.`,
  magicChanged: ({ by }) => (by < 0 ? bad(`You lose ${-by} mp.`) : good(`You gain ${by} mp.`)),
  spellLearnt: ({ spell, letter }) =>
    say`You can now cast ${span(spell, SENSED)} (${span(letter, THEME.key)}).`,
  absorbed: ({ damage }, { previous }) =>
    previous?.type === "attacked"
      ? undefined
      : good(`Your protection stops ${counted(damage, "point")} of damage.`),
  unharmed: ({ who }) => say`${theFoe(who)} is protected, and takes no harm.`,
  creatureCast: ({ who, spell }) => say`${theFoe(who)} casts ${span(spell, SENSED)}.`,
  creatureUsed: ({ who, use, item }) => say`${theFoe(who)} ${VERBS[use]}s ${named(item)}.`,
  dug: ({ cells }) => quiet(cells.length > 0 ? "The stone runs away like sand." : "Stone grinds."),
  fizzled: () => quiet("It sputters. There is no charge left in it."),
  felt: ({ feeling }) => FEELINGS[feeling],
  identified: ({ item }) => say`Now you know: ${named(item)}.`,
  enchanted: ({ item, gain }) => say`${yourItem(item)} ${GAINS[gain]}.`,
  changed: ({ who, change }) => {
    const subject =
      change === "appeared" ? named({ ...who, name: withArticle(who.name) }) : theFoe(who);
    return say`${subject} ${CHANGES[change]}.`;
  },
  polymorphed: ({ who, into }) => {
    const shape = into ? named({ ...into, name: withArticle(into.name) }) : "thin air";
    return say`${theFoe(who)} melts into ${shape}.`;
  },
  boltMet: ({ element, who, result }) => {
    const verb = { hit: "hits", missed: "goes past", resisted: "splashes off" }[result];
    return say`The ${boltOf(element)} ${verb} ${theFoe(who)}.`;
  },
  boltMetHero: ({ element, isHit }) =>
    say`The ${boltOf(element)} ${isHit ? "hits" : "misses"} you.`,
  conditionBegan: ({ condition }) =>
    (CONDITIONS[condition].isGood ? good : bad)(STATES[condition][0]),
  conditionEnded: ({ condition }) => quiet(STATES[condition][1]),
} satisfies Partial<Wordings>;
