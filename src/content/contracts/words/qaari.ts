import type { Voice } from "./voice.ts";

export const QAARI_WORK: Voice = {
  work: {
    parcel: {
      asks: [
        "Carry this to {place}, and keep it level.",
        "I owe a cup at {place}, and here it is, under wax.",
        "My sister at {place} has waited two dry seasons for this.",
        "One jar, for the well-keeper of {place}.",
      ],
      asides: [
        "It will slosh. That is proper.",
        "The knot is my mother's, and they will know if it is retied.",
        "There is seed in it, and it is still asleep.",
        "Hand it over with both hands.",
        "They will offer you water. Refuse once, then drink.",
      ],
      thanks: "The wax was whole, they say, and the knot too.",
      regret: "At {place} they still set out a cup for it.",
    },
    dash: {
      asks: [
        "The pump at {place} has stopped, and this is the part.",
        "There is fever at {place}, and this is the cure.",
        "A reading must reach {place} before it comes true.",
      ],
      asides: [
        "They are counting cups already.",
        "Stop for nothing, not even a good omen.",
        "I have measured the days, and there is no spare drop.",
        "Drink as you walk to your ship.",
      ],
      thanks: "You came before the cistern showed its floor.",
      regret: "At {place} they have stopped looking up.",
    },
    curio: {
      asks: [
        "Take this to {place}. It is in nobody's tally.",
        "Someone at {place} will ask if it rained. Give them this.",
        "This box was never here, and should be at {place}.",
      ],
      asides: [
        "Not every well is for looking down.",
        "If it hums, turn it to face the wall.",
        "The stars saw me pack it. Let that be all who do.",
        "It is heavier at night. Pay no heed.",
      ],
      thanks: "You did not ask, and I will not forget it.",
      regret: "The box is astray, and I cannot even complain.",
    },
    round: {
      asks: [
        "The water tallies go to {places}.",
        "I have a daughter each at {places}, and a letter for each.",
        "New star tables, for {places}.",
      ],
      asides: [
        "Each will say that you came to them last.",
        "Three wells, one rope.",
        "The old carrier has gone to sit under a tree.",
        "Do not mix them up. There would be a feud.",
      ],
      thanks: "Three cups poured, and none spilt.",
      regret: "Someone on that round is still waiting.",
    },
    ore: {
      asks: [
        "We are lining a cistern, and lack {goods}.",
        "The new shaft at {home} wants {goods}.",
        "I promised {goods} as a bride-price.",
      ],
      asides: [
        "The rocks at {place} are heavy with it.",
        "My father cut it at {place}, and left plenty.",
        "Try {place}. The reading favours it, and so does the assay.",
        "I weigh twice, so do not wet it.",
      ],
      thanks: "Full measure, and dry.",
      regret: "The diggers sit on their spades.",
    },
    salvage: {
      asks: [
        "Our deep pump wants {goods}.",
        "For want of {goods}, my dew-still stands idle.",
        "Bring me {goods}, and the star-glass will turn again.",
      ],
      asides: [
        "{den} has no more need of such things.",
        "Look in {den}, and pour a drop for her crew.",
        "Old will do. Everything here is old.",
        "We have been managing with buckets.",
      ],
      thanks: "Listen: it runs.",
      regret: "It is buckets again, then.",
    },
    relic: {
      asks: [
        "{thing} went down with {den}.",
        "My grandmother took {thing} aboard {den}, against the reading.",
        "Our well has been bitter since {thing} was lost with {den}.",
      ],
      asides: [
        "Her beacon dries up after {day}.",
        "No child of ours can be named without it.",
        "Take what else you like. That is ours.",
        "Wrap it in something damp.",
      ],
      thanks: "{thing} is home. We have washed it three times.",
      regret: "{thing} has set, and will not rise.",
    },
    bounty: {
      asks: [
        "{quarry} owes us four lives, and dens in {den}.",
        "There is {beast} in {den}. The widows call it {quarry}.",
        "We have read the sky for {quarry}, of {den}, and it says you.",
      ],
      asides: [
        "It fouled a cistern. There is no worse to say.",
        "Two went before you. We keep their cups.",
        "Bring nothing of it back.",
        "Go softly, and strike first.",
      ],
      thanks: "{quarry} is struck from the tally.",
      regret: "{quarry} drinks on.",
    },
    rescue: {
      asks: [
        "{person} is alive in {den}, with one flask.",
        "Someone taps inside {den}, and it is {person}.",
        "{den} went dark with {person} aboard.",
      ],
      asides: [
        "We have not yet poured the last cup.",
        "The air will last as long as the beacon.",
        "Walk slowly on the way out. Thirst makes the legs stupid.",
        "There is a child here who asks me every hour.",
      ],
      thanks: "{person} has drunk, and is sleeping.",
      regret: "We have poured the last cup for {person}.",
    },
    pilgrim: {
      asks: [
        "{person} has vowed to keep {festival} at {place}.",
        "Take {person} to {place}, for {festival}.",
        "{person} was born during {festival}, and would see it once more, at {place}.",
      ],
      asides: [
        "The sky will not wait for your engine.",
        "You will hardly know that you have a passenger, but for the praying.",
        "The vow is forty years old.",
        "Give up the seat by the window.",
      ],
      thanks: "{person} stood under the right sky.",
      regret: "The sky turned, and {person} was not under it.",
    },
    survey: {
      asks: [
        "Nobody has sounded {places}, in {system}.",
        "Our tables for {system} are guesses. Look at {places}.",
        "They say that {system} is dry. Go round {places}, and see.",
      ],
      asides: [
        "If anything glints, write it down.",
        "You need not land. There is no one to greet.",
        "Every well was once a blank on a chart.",
        "My teacher died sure that there is ice.",
      ],
      thanks: "Now {system} is written, and can be read.",
      regret: "{system} stays a blank leaf.",
    },
    witness: {
      asks: [
        "On {day}, {event}. Someone must see it from {place}.",
        "Stand at {place} when {event}.",
        "Our tables say that {event}, as seen from {place}. Go and be sure.",
      ],
      asides: [
        "A sky unseen is water poured on sand.",
        "My eyes have clouded, so I hire yours.",
        "Two readers have wagered a well on it.",
        "Make no wish. It spoils the reading.",
      ],
      thanks: "So the tables are true. I had not slept.",
      regret: "It happened, and no one was looking.",
    },
    dig: {
      asks: [
        "{thing} was walled up in {den}, on {place}.",
        "Before the wells failed on {place}, we hid {thing} in {den}.",
        "A very old tally puts {thing} in {den}, on {place}.",
      ],
      asides: [
        "Knock on the walls, as one does for water.",
        "The door was made not to be found.",
        "The keepers were never told to stop.",
        "Where the dust moves, there is a room.",
      ],
      thanks: "{thing}, and the old dust still on it.",
      regret: "{thing} can wait. It has had practice.",
    },
    inquest: {
      asks: [
        "{dens} died under one sky. Bring me both logs.",
        "I must judge who owes for {dens}, and I need their logs.",
        "One reader blessed both {dens}. Fetch their logs.",
      ],
      asides: [
        "Two families have stopped sharing a well over it.",
        "The dead keep honest tallies.",
        "Both beacons are running dry.",
        "Do not read them. You would have to testify.",
      ],
      thanks: "The logs agree, and someone will be sorry.",
      regret: "The case is closed, and nobody is quenched.",
    },
    envoy: {
      asks: [
        "{person} carries our water to {place}, and their answer home.",
        "Take {person} to speak for us at {place}, and back.",
        "We would share a well with {place}. {person} will say so, and return with you.",
      ],
      asides: [
        "Others will take it ill. Let them.",
        "The jar travels in the best seat.",
        "It took nine years to choose the words.",
        "If they laugh at the veil, you did not hear.",
      ],
      thanks: "They drank. {person} saw them do it.",
      regret: "Our jar stands unopened, and all can see it.",
    },
  },
  bargains: [
    "{pay}, counted in front of you.",
    "By {due}, and {pay} will flow.",
    "I have set aside {pay}.",
    "After {due}, do not trouble.",
    "{pay}, and shade whenever you pass.",
    "The reading is good until {due}.",
    "{pay}. I do not haggle in this heat.",
    "A cup for a cup: {pay}.",
    "My tally closes on {due}.",
    "{pay}, from the whole street.",
    "You will be owed {pay}, and we hate to owe.",
    "I will watch for you until {due}.",
    "It is worth {pay} to me.",
    "{pay}, sworn on the well.",
    "Let it be done by {due}.",
    "{pay} is the bottom of my jar.",
    "The fee is {pay}, and the first drink.",
  ],
  blessings: [
    "May your shade be long.",
    "We are level, you and I.",
    "Your name is on the cistern wall.",
    "Drink before you go.",
    "May you never see the bottom of the jar.",
  ],
  reproaches: [
    "It is written against you.",
    "I will draw from another well.",
    "You were a cloud that passed over.",
    "We remember in this country.",
  ],
  gaveUp: [
    "Better an empty jar than a cracked one. At least you told me.",
    "Then give me back the rope, and I will find another arm.",
    "So be it. It is a small debt, but it is written.",
  ],
  opened: [
    "You drank from a jar that you were carrying. Everyone will hear.",
    "The wax was the whole of the bargain.",
  ],
  survivorDied: [
    "{person} was alive, and had hold of your sleeve.",
    "So near the door. We will pour for {person} without you.",
  ],
};
