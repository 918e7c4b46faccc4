/** What the maker cut on each piece, to lead to the next. */
import type { People } from "../peoples.ts";

/** A people, to someone who won't name them. */
export const KENNINGS: Readonly<Record<People, readonly string[]>> = {
  qaari: ["those who count their debts in water", "the keepers of wells"],
  cant: ["those who sing to their engines", "those who never let a fire go out"],
  "high-house": ["those whose names outlast their dinners", "those who duel over a seating plan"],
  drift: ["those who kneel to no one", "those who were born between ports"],
};

export const DOORS = {
  scholar: "where the books are",
  temple: "where they pray",
  palace: "at the grandest door",
  tavern: "where they drink",
};

/** Gaps: {folk}, {door}, {piece}; and {from} and {sign}, for the way there. */
export const CLUES = {
  first: [
    "Begin with {folk}. In their first city, ask for {piece} {door}.",
    "I left {piece} with {folk}, in the greatest of their cities. Ask {door}.",
  ],
  seat: [
    "From {from}, steer for {sign}, to the seat of {folk}. Ask for {piece} {door}.",
    "{piece} I left with {folk}. Their chief city lies under {sign}, as {from} sees it. Ask {door}.",
    "Put {from} behind you and {sign} ahead, until you come to the first city of {folk}. They speak of {piece} {door}.",
  ],
  /** Gaps: {star} too. */
  graveyard: [
    "In the sky of {from}, find {sign}. Ships go to die at {star}. I gave {piece} to the dead, and they pass it round.",
    "Stand at {from} and look to {sign}. Go to {star}, and listen among the dead ships for {piece}.",
  ],
  /** Gaps: {star} and {world} too. */
  ruin: [
    "In the sky of {from}, find {sign}, and go to {star}. On {world}, I put {piece} under the ground.",
    "{from} has a sign called {sign}. Go to {star}, and land on {world}. Others dug there before me. {piece} is at the bottom.",
  ],
} as const;

export const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(
  " ",
);
