import type { Partings } from "../voice.ts";

export const DRIFT_PARTINGS: Partings = {
  endings: {
    parcel: {
      thanks: [
        "Got there, string and all.",
        "Turned up. Most things don't.",
        "They've had it. Kept the box, too.",
      ],
      regrets: [
        "Nothing's turned up at {place}.",
        "That was good string.",
        "{place} keeps asking. I keep shrugging.",
      ],
    },
    dash: {
      thanks: [
        "Quick. Didn't think that heap had it in her.",
        "Scorched, but there.",
        "Made it. What fell off?",
      ],
      regrets: [
        "Too late for {place}.",
        "Said quick. Remember saying it.",
        "They've stopped calling from {place}.",
      ],
    },
    curio: {
      thanks: ["Never saw you. Nicely done.", "What box? Good.", "Lid's still on. You'll go far."],
      regrets: [
        "Now I've got to move ship.",
        "People are asking. Wrong people.",
        "Wasn't even mine, that's the trouble.",
      ],
    },
    round: {
      thanks: [
        "Three for three.",
        "All dropped. All moaning about the news.",
        "Whole round, and nothing eaten.",
      ],
      regrets: [
        "There's folk still waiting on that mail.",
        "Half a round's just littering.",
        "Auntie didn't get hers. I'll hear about it.",
      ],
    },
    ore: {
      thanks: [
        "That's the weight. Didn't even check. Much.",
        "Rocks. Lovely.",
        "That'll patch a lot of holes.",
      ],
      regrets: [
        "Had to buy it off a grounder.",
        "Smelter's sat there, eating fuel.",
        "Melted the bunks instead.",
      ],
    },
    salvage: {
      thanks: [
        "Fits, if you hit it.",
        "Hardly been exploded at all.",
        "Wrong size. Perfect. They all are.",
      ],
      regrets: [
        "We'll go on bodging it, then.",
        "Tape it is, then.",
        "Cousin's still holding the two ends together.",
      ],
    },
    relic: {
      thanks: [
        "{thing}. Well. Something in my eye.",
        "{thing}. Same dent and all.",
        "Never thought I'd trip over {thing} again.",
      ],
      regrets: [
        "So that's {thing} gone.",
        "Only thing we never meant to sell, {thing}.",
        "Some stranger'll get {thing}. For scrap.",
      ],
    },
    bounty: {
      thanks: [
        "No more {quarry}. Drinks all round.",
        "{quarry}, done. Any bits worth having?",
        "Quieter without {quarry}. Like it.",
      ],
      regrets: [
        "{quarry} keeps the hull, then.",
        "Good hull, that. Wasted on {quarry}.",
        "{quarry} is getting fat out there.",
      ],
    },
    rescue: {
      thanks: [
        "{person} is back, and eating my dinner.",
        "{person} wants the boots back. Awkward.",
        "Counted heads. Came out right, with {person}.",
      ],
      regrets: [
        "We've shared out what {person} had.",
        "Took down the hammock. {person} had the good one.",
        "Still leave a channel open for {person}.",
      ],
    },
    pilgrim: {
      thanks: [
        "{person} made it, and has already lost a shoe.",
        "{person} got there. Heard it from here.",
        "{person} says thanks. Says it lying down.",
      ],
      regrets: [
        "{person} heard it was a good one.",
        "{person} got dressed up and everything.",
        "All over bar the sweeping, and no {person}.",
      ],
    },
    survey: {
      thanks: [
        "So that's {system}. Keep it to yourself.",
        "Nothing at {system}, then. Good to know where.",
        "{system}, on paper. That's worth a bit.",
      ],
      regrets: [
        "So {system} stays a guess.",
        "Chart's still got a thumbprint for {system}.",
        "Somebody else'll get to {system} first.",
      ],
    },
    witness: {
      thanks: [
        "On the day, was it? Book's right, then.",
        "Saw it? Good. Won a bet.",
        "Right on time. Only thing round here that is.",
      ],
      regrets: [
        "Came and went, and nobody looking.",
        "Can't ask it to go round again.",
        "Had money on that.",
      ],
    },
    dig: {
      thanks: [
        "{thing}. So it wasn't just talk.",
        "{thing}. Buried, and still better than ours.",
        "All that digging, and it's really {thing}.",
      ],
      regrets: [
        "{thing} stays put, then.",
        "Dirt's got {thing}. Dirt doesn't even want it.",
        "Told everyone about {thing}, too.",
      ],
    },
    sounding: {
      thanks: [
        "{depth}. Rather it than me.",
        "{depth}. All that rock on top. Ugh.",
        "{depth}, and back. That's the bit I like.",
      ],
      regrets: [
        "{mine} can keep it, then.",
        "Still just a hole, {mine}.",
        "Don't blame you. Wouldn't go down {mine} myself.",
      ],
    },
    inquest: {
      thanks: [
        "There's the name. Leave it with us.",
        "Both logs. Same lie in each.",
        "Thought so. Wanted it written.",
      ],
      regrets: [
        "Somebody's got away with it.",
        "Two crews, and nobody to shout at.",
        "Goes down as bad luck. Wasn't.",
      ],
    },
    envoy: {
      thanks: [
        "{person} got a deal, and most of a tablecloth.",
        "{person} shook on it. Still got the ring, too.",
        "No shooting, {person} says. Call that friends.",
      ],
      regrets: [
        "Washed that suit for nothing.",
        "They'll think we're rude. Ruder.",
        "{person} learned forks for that.",
      ],
    },
  },
  blessings: [
    "You'll do.",
    "Tight seals.",
    "There's a hook for your coat, any time.",
    "I'll tell the cousins.",
    "See you round the lanes.",
  ],
  reproaches: [
    "Word gets about.",
    "Waste. I hate waste.",
    "Might as well have asked a grounder.",
    "Don't tie up next to us.",
  ],
  gaveUp: [
    "Fair enough. Wish you'd said sooner.",
    "Right. Back on the board it goes.",
    "Bit off too much? Happens. Once.",
  ],
  opened: [
    "Had to look, didn't you? Every ship will know by supper.",
    "We nick from wrecks. Not from each other.",
  ],
  survivorDied: [
    "You were meant to go in front of {person}.",
    "All that time hanging on, and {person} dies on the walk out.",
  ],
};
