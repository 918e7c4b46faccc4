import type { Voice } from "./voice.ts";

export const CANT_WORK: Voice = {
  work: {
    parcel: {
      asks: [
        "A live coal from our hearth, for {place}.",
        "This goes to the choir at {place}.",
        "My son at {place} left without his gloves.",
        "One tin, soldered shut, for the stokers of {place}.",
      ],
      asides: [
        "It's warm. It's meant to be.",
        "Stow it by the engine, where it'll have company.",
        "Hum to it now and then, if you've a voice.",
        "Never mind the soot, that's the address.",
        "I've said the words over it, so it's only to be carried.",
      ],
      thanks: "Still warm when it came, they tell me.",
      regret: "There's a cold spot on the shelf at {place}.",
    },
    dash: {
      asks: [
        "The furnace at {place} is dying, and here's the igniter.",
        "A boiler's singing sharp at {place}. Run them this valve!",
        "They cast a bell at {place}, and we've still got the pattern.",
      ],
      asides: [
        "Burn everything but the seats.",
        "They're feeding the fire with pews.",
        "Full steam, and no verses.",
        "Why are you still standing there?",
      ],
      thanks: "In time! They heard the cheer two decks down.",
      regret: "It's gone quiet at {place}.",
    },
    curio: {
      asks: [
        "This goes to {place}, and the deacon needn't know.",
        "A box for {place}. Call it hymn books.",
        "Back door of the foundry at {place}. Leave this.",
      ],
      asides: [
        "Some things are best sung low.",
        "Keep it well away from the fire.",
        "If it ticks, it's keeping time.",
        "The solder stays on, friend.",
      ],
      thanks: "Not a note out of you. I like that.",
      regret: "That box is loose somewhere, mercy on us.",
    },
    round: {
      asks: [
        "The new hymn sheets, for {places}.",
        "Shift rosters for {places}.",
        "Three tins of lamp wick: {places}.",
      ],
      asides: [
        "We'd all like to be on the same verse.",
        "A round in three parts, and you're all three.",
        "They'll each want you to stay for soup.",
        "Our last carrier took holy orders.",
      ],
      thanks: "All three came in on the beat.",
      regret: "The round broke off in the middle.",
    },
    ore: {
      asks: [
        "The furnace is hungry: {goods}.",
        "We pour a new bell soon, and we're short {goods}.",
        "{goods}, for the hoppers of {home}!",
      ],
      asides: [
        "There's a good seam at {place}.",
        "The rocks at {place} ring with it.",
        "Cut it at {place}, and sing while you do.",
        "No slag, mind. She can taste it.",
      ],
      thanks: "Hear her roar! That's your doing.",
      regret: "The hopper's empty, and she knows it.",
    },
    salvage: {
      asks: [
        "Old Number Two is poorly, and wants {goods}.",
        "Find me {goods}, for the organ.",
        "Our engine has dropped a note. {goods} would mend it.",
      ],
      asides: [
        "{den} would be glad to be of use.",
        "Try {den}, and take your cap off going in.",
        "We've tried prayer, and we've tried the big hammer.",
        "Scorched is fine. Scorched is seasoned.",
      ],
      thanks: "Fitted, blessed, and running sweet.",
      regret: "She's still coughing, poor old girl.",
    },
    relic: {
      asks: [
        "{thing} is lying cold in {den}.",
        "{den} went out with {thing} on her altar.",
        "We lent {thing} to {den}, and look what came of it.",
      ],
      asides: [
        "Her beacon gutters after {day}.",
        "Six generations kept it warm.",
        "We leave a rest in the hymn where its name goes.",
        "Carry it inside your coat.",
      ],
      thanks: "{thing} is back by the fire.",
      regret: "{thing} is out in the cold for good.",
    },
    bounty: {
      asks: [
        "{quarry} put out the fire in {den}. Put out {quarry}.",
        "There's {beast} in {den}, name of {quarry}.",
        "We lost both our tenors to {quarry}, aboard {den}.",
      ],
      asides: [
        "We've forgiven it, and now we want it dead.",
        "The funeral hymn is already rehearsed.",
        "You'll hear it before you see it.",
        "Hit it like cold iron.",
      ],
      thanks: "{quarry} is slag. We rang the big bell.",
      regret: "{quarry} is still in good voice.",
    },
    rescue: {
      asks: [
        "There's one voice left in {den}, and it's {person}.",
        "{person} stayed with the boiler when {den} died.",
        "{person} is keeping one lamp alight in {den}.",
      ],
      asides: [
        "Still singing, last we heard, but flat.",
        "There's a place kept on the bench.",
        "Take a blanket, and go in front.",
        "We never leave a coal to go out alone.",
      ],
      thanks: "{person} is by the stove, on a third bowl.",
      regret: "We sang the cold office for {person}.",
    },
    pilgrim: {
      asks: [
        "{person} has the solo for {festival}, at {place}.",
        "Bring {person} to {place} for {festival}.",
        "{person} is carrying our flame to {place}, for {festival}.",
      ],
      asides: [
        "There will be practising. I'm sorry.",
        "They don't hold the first note for anyone.",
        "The whole shift put in for the fare.",
        "Don't be alarmed if your engine gets blessed.",
      ],
      thanks: "{person} came in on the first note.",
      regret: "They sang it a voice short.",
    },
    survey: {
      asks: [
        "Is there anything to burn in {system}? Look at {places}.",
        "No hymn names {places}. Go and see them.",
        "We've a young congregation and no hearth for it. Try {places}, in {system}.",
      ],
      asides: [
        "Once round each will do.",
        "It's cold country, so bank your fire.",
        "Note anything that smokes.",
        "Every forge was clinker once.",
      ],
      thanks: "So that's {system}. We'll put it in a verse.",
      regret: "{system} stays dark, then.",
    },
    witness: {
      asks: [
        "On {day}, {event}. Be at {place} for us.",
        "The great engine comes round: {event}. Watch from {place}.",
        "We want a pair of eyes at {place} when {event}.",
      ],
      asides: [
        "We can't see a thing here for smoke.",
        "We set the shift bells by it.",
        "Sing something, if no one's listening.",
        "I'd go, but it's my week on the bellows.",
      ],
      thanks: "Dead on the stroke! What a machine it is.",
      regret: "The wheel came round, and nobody there.",
    },
    dig: {
      asks: [
        "The first stokers bricked up {thing} in {den}, on {place}.",
        "An old verse puts {thing} in {den}, on {place}.",
        "There's a dead hearth on {place}, {den}, and {thing} is in it.",
      ],
      asides: [
        "Rap the walls, and listen for the flat one.",
        "Look for a draught where there's no door.",
        "Something there is still on shift.",
        "Take more lamp than you think.",
      ],
      thanks: "{thing}! And the verse had it right.",
      regret: "{thing} stays behind its bricks.",
    },
    inquest: {
      asks: [
        "Two fires out: {dens}. Bring both logs.",
        "The synod sits on {dens}, and wants their logs.",
        "One yard built the boilers of {dens}. Fetch the logs.",
      ],
      asides: [
        "A fire doesn't go out by itself.",
        "Somebody skipped a verse, and I'll know who.",
        "Both beacons are burning low.",
        "The widows have the front bench.",
      ],
      thanks: "It's all here, to the last shovelful.",
      regret: "No logs, no verdict, no peace.",
    },
    envoy: {
      asks: [
        "{person} takes our flame to {place}. Bring back the lantern, and {person}.",
        "We'd be in tune with {place}. Fly {person} there and home.",
        "{person} is to sing our terms at {place}, and return.",
      ],
      asides: [
        "It'll sound sour in some ears.",
        "There are ninety verses, and you may wait outside.",
        "They don't hold with smoke, so we've sent our cleanest.",
        "Get a good coat on, you're part of it.",
      ],
      thanks: "They joined in the chorus, {person} says!",
      regret: "We gave the note, and nobody came.",
    },
  },
  bargains: [
    "{pay}, hot from the plate.",
    "By {due}, and bless you.",
    "The collection came to {pay}.",
    "{pay}, and a seat by the stove.",
    "The last bell is on {due}.",
    "{pay}, and your name in the evening hymn.",
    "We can keep steam up till {due}.",
    "{pay}. We passed the hat twice.",
    "Fair work, fair wage: {pay}.",
    "After {due} it's ashes.",
    "There's {pay} in the tea tin.",
    "{pay}, and my hand on it.",
    "Come in by {due}, on the beat.",
    "The shift has voted {pay}.",
    "{pay}, with a thumbprint on each.",
    "You have till {due}, friend.",
    "{pay}, as the fire's my witness.",
  ],
  blessings: [
    "Warm hands to you.",
    "May your fire never want.",
    "There's a place for you on the bench.",
    "We'll sing you a verse tonight.",
    "Go with a good draught.",
  ],
  reproaches: [
    "You let it go out.",
    "We'll not be singing about you.",
    "All smoke, you were.",
    "I'll pray for you, but not much.",
  ],
  gaveUp: [
    "Well, better to drop out than sing flat.",
    "Hand back the shovel, then. No hard words, or few.",
    "You might have said before we lit the candles.",
  ],
  opened: ["You broke the solder. May it burn your pocket.", "Thief! And I sang over you."],
  survivorDied: [
    "{person} kept that lamp alight all those days, for this.",
    "You had the last coal in your hands, and {person} is cold.",
  ],
};
