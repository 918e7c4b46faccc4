/** What the dying say. Some sayings fit only some deaths. */

export const LAST_WORDS = {
  any: [
    "Tell them it was bigger.",
    "I only came in out of the rain.",
    "Somebody feed the goat.",
    "It looked smaller from the door.",
    "Keep the map. Burn the rest.",
    "I had a plan for the next one.",
    "So that is what the smell was.",
    "Mother was right about the bakery.",
    "One step to the left, and I'd have had it.",
    "Leave the lamp lit.",
    "Whoever comes next: take the other stair.",
    "I counted. I was sure I counted.",
    "Don't let my brother have the boots.",
    "It's warmer down here than they say.",
    "I'll just sit for a moment.",
    "Put something rude on the stone.",
    "I should have left that door shut.",
    "Does anyone else hear singing?",
  ],
  withPotions: [
    "I was saving it for an emergency.",
    "The cork. It was only the cork.",
    "One more blow, I thought, and then I'll drink.",
    "At least the bottle didn't break.",
  ],
  withMushrooms: [
    "All those mushrooms, and never a pan.",
    "Don't let them go through my pockets.",
    "I never even liked mushrooms.",
  ],
  berserk: [
    "Is that all of you? Fetch more!",
    "Most of this blood is theirs.",
    "I am perfectly calm!",
    "Come back here, I haven't finished!",
  ],
  fuzzy: ["Which of you two hit me?", "Was it always this heavy?", "Hold still, floor."],
  firstFloor: [
    "I can still see daylight.",
    "Say that it happened further down.",
    "They'll not have finished waving me off.",
  ],
  outranking: ["Not to that. Anything but that.", "Nobody need know how small it was."],
  boss: [
    "He bleeds. Tell my heir that he bleeds.",
    "Nine floors, and one blow short.",
    "I have seen his face. Bring a bigger sword.",
    "Remember my name, Gothmog. There are more of us.",
  ],
} as const;

export type Deathbed = keyof typeof LAST_WORDS;
