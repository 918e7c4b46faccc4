/** How each people's keeper parts with a piece. A universe deals four different ways. */
import type { People } from "../peoples.ts";

export type Way = "question" | "festival" | "salvage" | "standing" | "price";

/** The buildings in which someone may have something to say of the Great Orrery. */
export type Venue = "scholar" | "palace" | "temple" | "tavern";

export interface Custom {
  way: Way;
  venue: Venue;
  role: string;
  /** Gaps: {piece}, {maker}, {price}, {token}. */
  asks: readonly string[];
  grants: readonly string[];
  /** What was lost in a wreck, if that is the way. */
  tokens?: readonly string[];
}

export const CUSTOMS: Readonly<Record<People, readonly Custom[]>> = {
  qaari: [
    {
      way: "question",
      venue: "scholar",
      role: "star-reader",
      asks: [
        "{maker} drank at our well and left {piece} for the water. It goes to one who can read the sky. Many have been thirsty, and guessed.",
        "I have dusted {piece} for thirty years. I will not hand it to someone who never looks up. One question.",
      ],
      grants: [
        "So it will. You looked before you spoke, and that is all our learning. Take it.",
        "Just so. The debt is off my shelf and on your back. Walk in the shade.",
      ],
    },
    {
      way: "festival",
      venue: "temple",
      role: "well-keeper",
      asks: [
        "{piece} hangs down the holy well, on forty fathoms of rope. We draw that rope when the sky gives us a day to keep, and not for visitors.",
        "{maker} sealed {piece} in a water jar. It travels with the holy days, and a jar is not broken on a common one.",
      ],
      grants: [
        "You came on the day, as rain should. It is still wet. Do not wipe it; that is our water.",
        "The day is kept, and so is our word. Drink first. Now hold out both hands.",
      ],
    },
  ],
  cant: [
    {
      way: "festival",
      venue: "temple",
      role: "fire-warden",
      asks: [
        "{piece} lies behind the altar fire, where {maker} put it. The fire is banked on holy days only. Come then, or bring a longer arm.",
        "We sing to {piece} every shift, and it goes where the holy days go. It may leave us on one of those, with the whole choir to see it off.",
      ],
      grants: [
        "The fire is low and the verse is sung. Take the tongs. It will be cool by the time you reach your ship.",
        "All stand. It was made to turn, and we have only kept it warm. Go and give it work.",
      ],
    },
    {
      way: "salvage",
      venue: "temple",
      role: "cantor",
      tokens: ["the shift bell's tongue", "the first tuning fork", "the pilot-light lantern"],
      asks: [
        "Brass for brass. {token} went out to bless a ship, and has lain in one wreck or another since. Bring it home, and {piece} is yours.",
        "We have sung flat since {token} was lost off this world. Fetch it out of the cold, and you shall have {piece}.",
      ],
      grants: [
        "That is the one. Hear how the furnace takes it up. Here is your wage, and no one shall say that it was short.",
        "Cold, but whole. We will warm it. Take yours, and oil it on rest days.",
      ],
    },
  ],
  "high-house": [
    {
      way: "standing",
      venue: "palace",
      role: "chamberlain",
      asks: [
        "{piece} is not for sale, naturally. It might be lent, for ever, to a friend of the family. I do not seem to have heard of you.",
        "{maker} left {piece} with us in place of an apology. One could only pass it to a person of whom people speak. Do get spoken of.",
        "Eleven duels have been fought over {piece}, and we should be glad to see it go. But not to just anybody.",
      ],
      grants: [
        "Your name came up at dinner, and nobody left the table. Pray take it. There is no receipt between friends.",
        "It appears that we have always known you. It has been wrapped. You will of course never mention it.",
      ],
    },
  ],
  drift: [
    {
      way: "price",
      venue: "tavern",
      role: "scrap dealer",
      asks: [
        "{piece}? It's been holding my hatch open. {price} credits, and that's mostly for the hatch.",
        "Gran won {piece} off {maker} at cards. No riddles, no kneeling. {price} credits.",
      ],
      grants: [
        "Counted it twice, no offence. If the thing ever goes, come and say what it did.",
        "Done. Mind the sharp bit. I'll want the sack back.",
      ],
    },
    {
      way: "salvage",
      venue: "tavern",
      role: "hull-patcher",
      tokens: ["the family kettle", "the old welding mask", "the tin of name tags"],
      asks: [
        "Don't want money. Want {token}. Scavengers have had it off one hulk and on to the next for years. Get it back and {piece} is yours.",
        "Swap you. {piece} for {token}, which is out on a wreck, and I've not got the knees.",
      ],
      grants: [
        "That's it. That's the dent. Go on, take yours, I've got something in my eye.",
        "Well, look at that. Never thought you would. Fair's fair, it's under the table.",
      ],
    },
  ],
};

/** For an answer that is wrong. */
export const REBUKES = [
  "No. That is a dry well. The sky will have another question by day {day}.",
  "You guessed, with the almanac in your pocket. Come back on day {day}.",
];
