import type { Voice } from "./voice.ts";

export const DRIFT_WORK: Voice = {
  work: {
    parcel: {
      asks: [
        "Box for {place}.",
        "Going by {place}? Take this.",
        "Borrowed this off a cousin at {place}. Time it went back.",
        "Mam's at {place}, and it's her birthday, near enough.",
      ],
      asides: [
        "Rattled when I got it.",
        "Tape's holding it together, so leave the tape.",
        "Any way up. It's past caring.",
        "Ask for Auntie. Anyone's.",
        "Tell them I want the string back.",
      ],
      thanks: "Got there, string and all.",
      regret: "Nothing's turned up at {place}.",
    },
    dash: {
      asks: [
        "Hull's open at {place}, and this is the patch.",
        "Air plant's packed up at {place}. Here's the bit.",
        "Get this to {place} before the bailiff does.",
      ],
      asides: [
        "They're all in one cabin, breathing in turns.",
        "No stops, no wrecks, no just-a-quick-look.",
        "I'd go, but mine's in pieces.",
        "Talk later.",
      ],
      thanks: "Quick. Didn't think that heap had it in her.",
      regret: "Too late for {place}.",
    },
    curio: {
      asks: [
        "This, to {place}. Don't ask.",
        "Fell off a freighter. Wants to be at {place}.",
        "Fellow at {place} is expecting nothing. This is it.",
      ],
      asides: [
        "Don't shake it, don't sniff it.",
        "Anyone stops you, it's soup.",
        "I never looked, and I sleep fine.",
        "Yes, it's worth more than the fee. So's your name.",
      ],
      thanks: "Never saw you. Nicely done.",
      regret: "Now I've got to move ship.",
    },
    round: {
      asks: [
        "Mail sacks: {places}.",
        "Family's spread over {places}. One bag each.",
        "Three drops. {places}.",
      ],
      asides: [
        "Mostly gossip and gaskets.",
        "Some of it's been going round for years.",
        "Pick your own order, I'm not your mother.",
        "Regular lad's got married, the fool.",
      ],
      thanks: "Three for three.",
      regret: "There's folk still waiting on that mail.",
    },
    ore: {
      asks: [
        "Need {goods}.",
        "Sold {goods} that I haven't got.",
        "We're building on a cabin. Takes {goods}.",
      ],
      asides: [
        "It's floating about free at {place}.",
        "Try {place}. Cousin says it's thick there.",
        "I'd cut it myself at {place}, but the laser's in pawn.",
        "Lumps are fine.",
      ],
      thanks: "That's the weight. Didn't even check. Much.",
      regret: "Had to buy it off a grounder.",
    },
    salvage: {
      asks: [
        "After {goods}, any state.",
        "I'm {goods} short of a ship.",
        "Get me {goods} and we can leave this dump.",
      ],
      asides: [
        "{den} won't miss the weight.",
        "Saw the very thing through a port on {den}.",
        "Been making do with a spoon.",
        "Undo the bolts, don't cut. I want the bolts.",
      ],
      thanks: "Fits, if you hit it.",
      regret: "Back to the spoon, then.",
    },
    relic: {
      asks: [
        "Gran left {thing} on {den}.",
        "{thing} is still aboard {den}, and it's ours.",
        "Strip {den} all you like, but {thing} comes to me.",
      ],
      asides: [
        "Beacon's flat after {day}.",
        "Been through nine hulls with us.",
        "Only thing we never tried to sell.",
        "No use to anyone. Want it anyway.",
      ],
      thanks: "{thing}. Well. Something in my eye.",
      regret: "So that's {thing} gone.",
    },
    bounty: {
      asks: [
        "Can't strip {den} with {quarry} in her.",
        "There's {beast} on {den}. Answers to {quarry}.",
        "{quarry} had my leg. Lives on {den}.",
      ],
      asides: [
        "Good hull going to waste.",
        "Three crews tried. Got their boots back.",
        "Don't be brave, be behind it.",
        "Keep whatever it's sitting on.",
      ],
      thanks: "No more {quarry}. Drinks all round.",
      regret: "{quarry} keeps the hull, then.",
    },
    rescue: {
      asks: [
        "Counted heads after {den}. We're short {person}.",
        "{person} went back into {den} for a spanner.",
        "{person} is stuck on {den}, banging on a pipe.",
      ],
      asides: [
        "We don't leave people. Or spanners.",
        "Owes me money, so alive, please.",
        "No good in a fight. Go first.",
        "Air's good as long as the beacon is.",
      ],
      thanks: "{person} is back, and eating my dinner.",
      regret: "We've shared out what {person} had.",
    },
    pilgrim: {
      asks: [
        "{person} wants a lift to {place}, for {festival}.",
        "It's {festival} at {place}, and {person} has never missed one.",
        "Got a bunk? {person}, to {place}, in time for {festival}.",
      ],
      asides: [
        "Sleeps anywhere. Eats anything.",
        "It's not religion, it's the pies.",
        "Whole family ties up there.",
        "Will fix things unasked. Check them after.",
      ],
      thanks: "{person} made it, and has already lost a shoe.",
      regret: "{person} heard it was a good one.",
    },
    survey: {
      asks: [
        "Swing by {places}, and see what's loose.",
        "Chart for {system} is a tea stain. Do {places}.",
        "We want somewhere quiet to park. Look at {places}.",
      ],
      asides: [
        "Once round each, no landing.",
        "Nobody lives there, which is the charm.",
        "Mind your fuel. There's no pump.",
        "Grounders say there's nothing. They always do.",
      ],
      thanks: "So that's {system}. Keep it to yourself.",
      regret: "Tea stain it is.",
    },
    witness: {
      asks: [
        "On {day}, {event}. Watch it from {place}.",
        "Need someone at {place} when {event}.",
        "Book says {event}, seen from {place}. Check the book.",
      ],
      asides: [
        "It's how we set the clocks.",
        "Not holy. Just handy.",
        "Gran swore it was lucky, and she died in bed.",
        "All you do is look out of the window.",
      ],
      thanks: "Book's right, then. Clocks it is.",
      regret: "Clocks'll have to stay wrong.",
    },
    dig: {
      asks: [
        "Grounders left {thing} in {den}, on {place}.",
        "Bought a map. Says {thing}, {den}, {place}.",
        "Great-grandad stashed {thing} in {den}, down on {place}.",
      ],
      asides: [
        "Behind a wall that isn't one.",
        "I don't do ground. It doesn't move, it's not natural.",
        "Pace the rooms. One comes up short.",
        "Something's living there, or near enough.",
      ],
      thanks: "{thing}. So it wasn't just talk.",
      regret: "{thing} stays put, then.",
    },
    inquest: {
      asks: [
        "{dens}, same bit of sky. Get the logs.",
        "The moot wants the logs off {dens}.",
        "Somebody sold bad air to {dens}. Logs will say who.",
      ],
      asides: [
        "Once is luck. Twice is somebody.",
        "Two beacons, both going flat.",
        "Had kin on each.",
        "We've an airlock waiting for the answer.",
      ],
      thanks: "There's the name. Leave it with us.",
      regret: "Somebody's got away with it.",
    },
    envoy: {
      asks: [
        "{person} drew the short straw. To {place} and back.",
        "We want berths at {place}. Take {person} to ask, then home.",
        "Run {person} to {place} for the talks, and back after.",
      ],
      asides: [
        "Won't kneel, so park near the door.",
        "It'll put some noses out.",
        "We've all lent a bit of the suit.",
        "Count the spoons before you leave. Theirs.",
      ],
      thanks: "{person} got a deal, and most of a tablecloth.",
      regret: "Washed that suit for nothing.",
    },
  },
  bargains: [
    "{pay}.",
    "By {due}.",
    "{pay}, no paperwork.",
    "{pay}, and don't say more, there isn't more.",
    "We cast off on {due}.",
    "Had a whip-round: {pay}.",
    "{pay}, mostly in small change.",
    "No good to me after {due}.",
    "Call it {pay}.",
    "{pay}. Spit and shake.",
    "You've got till {due}.",
    "{pay}, and I'll owe you a gasket.",
    "Sold the spare bunk, so {pay}.",
    "{due}, latest.",
    "{pay} says you can.",
    "It's {pay}. In or out?",
    "{pay}, all of it real.",
  ],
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
