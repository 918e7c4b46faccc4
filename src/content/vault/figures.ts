/** The numbers in `init.cfg` that tune the rules, each with what holds if a pack doesn't give it. */
import { diceOf, exactly, type Roll, spanning } from "./rolls.ts";

export type Figure =
  | { form: "whole"; usual: number; min: number; max: number; help: string }
  /** From 0 to 1. */
  | { form: "chance"; usual: number; help: string }
  | { form: "roll"; usual: Roll; help: string };

const MOST = 1_000_000;

const whole = (usual: number, help: string, min = 0, max = MOST) =>
  ({ form: "whole", usual, min, max, help }) as const;
const chance = (usual: number, help: string) => ({ form: "chance", usual, help }) as const;
const roll = (usual: Roll, help: string) => ({ form: "roll", usual, help }) as const;

export const FIGURES = {
  slots: whole(23, "How much the hero can carry.", 1, 26),
  mostWeight: whole(300, "What it may all weigh, under `carrying weight`.", 1),
  strength: whole(16, "The hero's strength at the start.", 1, 99),
  leastStrength: whole(3, "Strength falls no lower.", 1, 99),
  mostStrength: whole(31, "Strength rises no higher.", 1, 99),
  strengthPerLevel: whole(1, "Strength gained with each level.", 0, 99),
  healthPerLevel: roll(diceOf(1, 10), "Hit points gained with each level."),
  magicPerLevel: roll(exactly(0), "Magic points gained with each level."),
  accuracyPerLevel: whole(0, "Accuracy gained with each level.", 0, 99),
  evasionPerLevel: whole(0, "Evasion gained with each level.", 0, 99),
  healingTurns: whole(200, "Turns for all hit points to return, under `healing steady`.", 1),
  magicTurns: whole(150, "Turns for all magic points to return.", 1),
  helplessBonus: whole(4, "To hit whoever is asleep, held or frozen.", 0, 99),
  poisonSave: whole(14, "What d20 + half the level must reach against poison.", 0, 99),
  magicSave: whole(17, "The same against magic.", 0, 99),
  confusedSteps: chance(4 / 5, "That a confused step goes astray."),
  confusedAims: chance(1 / 5, "That a confused throw or zap does."),
  lavaDamage: roll(diceOf(4, 6), "For each move that ends in lava."),

  sightRange: whole(8, "How far you see, under `sight lines`.", 1, 40),
  hearingRange: whole(12, "How far you hear, under `hearing sounds`.", 1, 99),
  noiseChance: chance(1 / 4, "That a waking creature makes a sound on a turn."),
  memoryRange: whole(6, "How far round you a level that doesn't map out is remembered.", 1, 99),

  food: whole(1300, "Turns of food in the hero at the start."),
  mostFood: whole(2000, "The most that a stomach holds."),
  hungryBelow: whole(300, "With less food, the hero is hungry."),
  weakBelow: whole(150, "With less food, the hero is weak."),
  starvesAfter: whole(850, "Turns that the hero lives on an empty stomach."),
  faintChance: chance(1 / 5, "Of fainting, on each of those turns."),
  faintTurns: roll(spanning(4, 11), "How long a faint lasts."),

  findDoor: whole(5, "A search finds a secret door one time in this many.", 1),
  findPassage: whole(3, "The same for a hidden passage.", 1),
  findTrap: whole(2, "The same for a trap.", 1),
  deathTax: chance(1 / 10, "The share of gold that dying takes off the score."),
  depthScore: whole(100, "For each level down, under `score deeds`."),
  victoryScore: whole(10_000, "For winning, under `score deeds`."),

  prizeDepth: whole(26, "The prize lies on every level from this one down.", 1),
  goldChance: chance(1 / 2, "That a room has gold."),
  goldBase: whole(51, "A heap is from 2 up to this, plus so much for each level down.", 2),
  goldPerDepth: whole(10, "That much."),
  guardChance: chance(4 / 5, "That a room with gold has a creature."),
  creatureChance: chance(1 / 4, "That any other room has."),
  itemTries: whole(9, "Tries at placing an item on a level.", 0, 200),
  itemChance: chance(0.36, "That each succeeds."),
  foodlessLevels: whole(3, "After this many levels without food, the next item is food."),
  treasureChance: chance(1 / 20, "That a level has a treasure room."),
  ranksPerDepth: whole(1, "How many places in `cre.cfg` each level down moves on.", 0, 99),
  rankSpread: roll(spanning(-6, 3), "Added to the depth to choose a creature by rank."),
  tougherPast: whole(26, "Creatures gain a level for each depth past this."),
  hastedFrom: whole(30, "From this depth all creatures are hasted."),
  wakeChance: chance(2 / 3, "That a mean creature wakes when it might."),
  wandererWait: roll(spanning(67, 73), "Turns after one wanderer before another may come."),
  wandererChance: chance(1 / 6, "That it then does, on every fourth turn."),
  boltRange: whole(6, "How many cells a bolt crosses.", 1, 99),
} as const satisfies Record<string, Figure>;

export type Figures = { [Name in keyof typeof FIGURES]: (typeof FIGURES)[Name]["usual"] };
