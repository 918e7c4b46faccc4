import { namesOf, tableOf } from "../../core/tables.ts";
import { type Lair, type Step, type Template, USUAL, within } from "./template.ts";

/** Work that is given to anyone, and so the way back into a people's good books. */
const MENIAL = { ...USUAL, rank: "doubted", standing: { won: 8, lost: 4 } } as const;

const NEAR_WRECK: Lair = { site: "wreck", jumps: within(0, 1), danger: within(1, 3) };
const BRING_BACK: Step = { rule: "deliver", to: "client", load: "held" };

function parcelTo(min: number, max: number, isOnward = false): Step {
  const to = { place: "port", jumps: within(min, max), isOnward } as const;
  return { rule: "deliver", to, load: "parcel" };
}

// biome-ignore format: each entry reads best as a few full lines
export const TEMPLATES = tableOf<Template>()({
  parcel: {
    ...MENIAL, name: "Sealed parcel", boards: { dock: 5, tavern: 1 }, isEasy: true,
    steps: [parcelTo(0, 2)],
  },
  /** A parcel with no time for anything else on the way. */
  dash: {
    ...USUAL, name: "Urgent run", boards: { dock: 2, temple: 1, palace: 2 }, rank: "known",
    peoples: { drift: 2 }, premium: 1.7, slack: { share: 1.05, days: 1 },
    steps: [parcelTo(1, 3)],
  },
  /** A parcel that may be worth more than the fee. */
  curio: {
    ...USUAL, name: "No questions", boards: { tavern: 3 }, peoples: { "high-house": 2 },
    isOpenable: true, premium: 1.15, standing: { won: 8, lost: 12 },
    steps: [parcelTo(1, 2)],
  },
  round: {
    ...MENIAL, name: "Mail round", boards: { dock: 3, tavern: 1 }, isEasy: true, isAnyOrder: true,
    standing: { won: 12, lost: 6 },
    steps: [parcelTo(0, 1), parcelTo(0, 0, true), parcelTo(0, 1, true)],
  },
  ore: {
    ...MENIAL, name: "Ore to order", boards: { dock: 4, tavern: 1 }, peoples: { cant: 2 },
    isEasy: true, premium: 0.7,
    steps: [{ rule: "supply", goods: "ore", from: { jumps: within(0, 1) }, count: within(8, 20) }],
  },
  salvage: {
    ...MENIAL, name: "Parts wanted", boards: { dock: 3 }, peoples: { drift: 2 }, premium: 0.7,
    steps: [{ rule: "supply", goods: "salvage", from: { jumps: within(0, 1) }, count: within(1, 3) }],
  },
  relic: {
    ...USUAL, name: "Lost relic", boards: { temple: 4, tavern: 2, palace: 1 },
    steps: [{ rule: "fetch", from: NEAR_WRECK, thing: "relic" }, BRING_BACK],
  },
  bounty: {
    ...USUAL, name: "Bounty", boards: { tavern: 5, dock: 1, palace: 1 }, premium: 1.1,
    steps: [{ rule: "slay", from: { ...NEAR_WRECK, jumps: within(0, 2), danger: within(1, 5) } }],
  },
  rescue: {
    ...USUAL, name: "Rescue", boards: { tavern: 3, dock: 2, temple: 1 }, premium: 1.1,
    standing: { won: 14, lost: 8 },
    steps: [{ rule: "rescue", from: NEAR_WRECK }, BRING_BACK],
  },
  pilgrim: {
    ...USUAL, name: "Pilgrim", boards: { temple: 5, tavern: 1 }, premium: 1.1,
    steps: [{ rule: "deliver", to: { place: "festival", jumps: within(0, 2) }, load: "passenger" }],
  },
  survey: {
    ...USUAL, name: "Survey", boards: { dock: 2, palace: 2 }, rank: "known", isAnyOrder: true,
    standing: { won: 12, lost: 6 },
    steps: [{ rule: "survey", of: { jumps: within(1, 4), kinds: ["desolate"] }, worlds: within(2, 3) }],
  },
  witness: {
    ...USUAL, name: "Sky watch", boards: { temple: 4, palace: 1 }, peoples: { qaari: 2 },
    steps: [{ rule: "witness", from: { jumps: within(0, 1) } }],
  },
  dig: {
    ...USUAL, name: "Buried relic", boards: { temple: 3, palace: 2, tavern: 1 }, rank: "known",
    premium: 1.15, standing: { won: 14, lost: 6 },
    steps: [
      { rule: "fetch", thing: "relic", isHidden: true,
        from: { site: "ruin", jumps: within(0, 2), danger: within(1, 5) } },
      BRING_BACK,
    ],
  },
  /** The mine itself pays too, for any depth that is new to you. */
  sounding: {
    ...USUAL, name: "Sounding", boards: { dock: 1, tavern: 2 }, peoples: { cant: 2 },
    steps: [{ rule: "sound", mine: { jumps: within(0, 1) }, depth: within(2, 3) }],
  },
  /** Two wrecks, and two beacons running down at once. */
  inquest: {
    ...USUAL, name: "Inquest", boards: { palace: 4 }, rank: "trusted", isAnyOrder: true,
    premium: 1.3, standing: { won: 16, lost: 10 },
    steps: [
      { rule: "fetch", thing: "records",
        from: { site: "wreck", jumps: within(0, 2), danger: within(1, 5) } },
      { rule: "fetch", thing: "records",
        from: { site: "wreck", jumps: within(0, 0), isOnward: true, danger: within(1, 5) } },
      BRING_BACK,
    ],
  },
  /** There and back. Two peoples thank you for it, and a third does not. */
  envoy: {
    ...USUAL, name: "Envoy", boards: { palace: 5 }, peoples: { "high-house": 2 }, rank: "trusted",
    premium: 1.4, standing: { won: 16, lost: 14, abroad: 15, slight: 10 },
    steps: [
      { rule: "deliver", to: { place: "foreign", jumps: within(1, 5) }, load: "passenger" },
      BRING_BACK,
    ],
  },
});

export type TemplateKind = keyof typeof TEMPLATES;
export const ALL_TEMPLATES = namesOf(TEMPLATES);
