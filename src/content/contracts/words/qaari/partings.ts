import type { Partings } from "../voice.ts";

export const QAARI_PARTINGS: Partings = {
  endings: {
    parcel: {
      thanks: [
        "The wax was whole, they say, and the knot too.",
        "It is in their hands at {place}, and off my cord.",
        "Carried like a full bowl.",
      ],
      regrets: [
        "At {place} they still set out a cup for it.",
        "It left my hand and reached no other.",
        "They have swept the step at {place} for nothing.",
      ],
    },
    dash: {
      thanks: [
        "You came before the cistern showed its floor.",
        "You outran your own star.",
        "The last cup was still wet when you came.",
      ],
      regrets: [
        "At {place} they have stopped looking up.",
        "Water tomorrow is no water.",
        "The hour was written, and you were not in it.",
      ],
    },
    curio: {
      thanks: [
        "You did not ask, and I will not forget it.",
        "Nothing was carried, and here is nothing for it.",
        "A sealed jar, and a sealed mouth.",
      ],
      regrets: [
        "The box is astray, and I cannot even complain.",
        "What was under wax is now under the sky.",
        "I owe someone an answer, and have only sand.",
      ],
    },
    round: {
      thanks: [
        "Three cups poured, and none spilt.",
        "Every door on the cord is untied.",
        "You went round like a good moon.",
      ],
      regrets: [
        "Someone on that round is still waiting.",
        "A channel that stops halfway waters no one.",
        "There is a knot left on the cord, and it is yours.",
      ],
    },
    ore: {
      thanks: [
        "Full measure, and dry.",
        "The pan comes down level.",
        "Good stone. The channel will be lined by the next sign.",
      ],
      regrets: [
        "The diggers sit on their spades.",
        "The scale has stood empty so long that a bird is in it.",
        "We promised the masons, on your word.",
      ],
    },
    salvage: {
      thanks: [
        "Listen: it runs.",
        "The first cup from it is yours.",
        "It turns, and the children have come to watch.",
      ],
      regrets: [
        "It is buckets again, then.",
        "We hear it dripping all night.",
        "The old one is tied up with hair and prayers.",
      ],
    },
    relic: {
      thanks: [
        "{thing} is home. We have washed it three times.",
        "{thing} has risen again.",
        "My mother said that {thing} would come back. She gave the month.",
      ],
      regrets: [
        "{thing} has set, and will not rise.",
        "The niche for {thing} will be bricked up.",
        "We will teach the children what {thing} looked like.",
      ],
    },
    bounty: {
      thanks: [
        "{quarry} is struck from the tally.",
        "The star of {quarry} has set.",
        "What {quarry} owed is paid.",
      ],
      regrets: [
        "{quarry} drinks on.",
        "The debt of {quarry} gathers interest.",
        "{quarry} was born under a better star than I thought.",
      ],
    },
    rescue: {
      thanks: [
        "{person} has drunk, and is sleeping.",
        "We have turned the cup of {person} right way up.",
        "{person} is home, and asks who moved the bed.",
      ],
      regrets: [
        "We have poured the last cup for {person}.",
        "We have untied the knot that was {person}.",
        "The chart of {person} showed a long life. I drew it.",
      ],
    },
    pilgrim: {
      thanks: [
        "{person} stood under the right sky.",
        "{person} was there when the lamps were lit.",
        "The vow of {person} is paid to the drop.",
      ],
      regrets: [
        "The sky turned, and {person} was not under it.",
        "{person} must carry that vow another year.",
        "The cup went round, and {person} was not in the ring.",
      ],
    },
    survey: {
      thanks: [
        "Now {system} is written, and can be read.",
        "{system} has a page now, and the ink is dry.",
        "So those are the worlds of {system}. Someone may be born under them.",
      ],
      regrets: [
        "{system} stays a blank leaf.",
        "We must go on guessing what {system} means.",
        "I had ruled the lines for {system}.",
      ],
    },
    witness: {
      thanks: [
        "So the tables are true. I had not slept.",
        "To the day! My teacher may lie quiet.",
        "It was seen, and so it counts.",
      ],
      regrets: [
        "It happened, and no one was looking.",
        "There is a gap in the tables now, for ever.",
        "The sky kept its appointment.",
      ],
    },
    dig: {
      thanks: [
        "{thing}, and the old dust still on it.",
        "{thing}, dry as the day it was hidden.",
        "The ground has paid back {thing}.",
      ],
      regrets: [
        "{thing} can wait. It has had practice.",
        "The sand has the better claim to {thing}.",
        "{thing} will see no stars in my time.",
      ],
    },
    sounding: {
      thanks: [
        "So that is {depth}. I will cut it into the tally.",
        "{depth}, and no sky at all. You are brave.",
        "{depth}. I will need a longer cord.",
      ],
      regrets: [
        "{mine} keeps its count to itself.",
        "The line was let down {mine}, and never drawn up.",
        "No one knows the bottom of {mine}, still.",
      ],
    },
    inquest: {
      thanks: [
        "The logs agree, and someone will be sorry.",
        "Now the dead can be added up.",
        "Two witnesses, and neither can be bribed.",
      ],
      regrets: [
        "The case is closed, and nobody is quenched.",
        "The account stays open, with no name at its head.",
        "The families asked me, and I showed them my hands.",
      ],
    },
    envoy: {
      thanks: [
        "They drank. {person} saw them do it.",
        "{person} poured, and they did not count the drops.",
        "There is a channel now, where {person} walked.",
      ],
      regrets: [
        "Our jar stands unopened, and all can see it.",
        "The water that we sent has gone stale.",
        "{person} had chosen the one good day in the year.",
      ],
    },
  },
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
