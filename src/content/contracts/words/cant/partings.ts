import type { Partings } from "../voice.ts";

export const CANT_PARTINGS: Partings = {
  endings: {
    parcel: {
      thanks: [
        "Still warm when it came, they tell me.",
        "They've stood it by the stove at {place}.",
        "Not a dent in it, and the soot still on.",
      ],
      regrets: [
        "There's a cold spot on the shelf at {place}.",
        "They kept the kettle on for it at {place}.",
        "I soldered that myself, and for what?",
      ],
    },
    dash: {
      thanks: [
        "In time! They heard the cheer two decks down.",
        "You must have had her white hot.",
        "Caught on the last ember, they say.",
      ],
      regrets: [
        "It's gone quiet at {place}.",
        "They held the note as long as they could.",
        "It's all gone to clinker at {place}.",
      ],
    },
    curio: {
      thanks: [
        "Not a note out of you. I like that.",
        "Solder whole, and the deacon none the wiser.",
        "That never happened, and very nicely too.",
      ],
      regrets: [
        "That box is loose somewhere, mercy on us.",
        "Somebody's still whistling by that back door.",
        "I'll have to confess it now, and with nothing to show.",
      ],
    },
    round: {
      thanks: [
        "All three came in on the beat.",
        "Three doors, and soup at every one, I'll bet.",
        "Now nobody has an excuse.",
      ],
      regrets: [
        "The round broke off in the middle.",
        "Somebody's still humming last year's.",
        "A round's no good with a part missing.",
      ],
    },
    ore: {
      thanks: [
        "Hear her roar! That's your doing.",
        "Good clean stuff. She'll take it like porridge.",
        "That's the night shift fed.",
      ],
      regrets: [
        "The hopper's empty, and she knows it.",
        "We've been feeding her the railings.",
        "The moulds are laid out, and nothing to pour.",
      ],
    },
    salvage: {
      thanks: [
        "Fitted, blessed, and running sweet.",
        "Listen to that. Dead on the note.",
        "A drop of oil and a psalm, and she took to it.",
      ],
      regrets: [
        "She's still coughing, poor old girl.",
        "We're turning her by hand, in shifts.",
        "There's a hole in the hymn where that part goes.",
      ],
    },
    relic: {
      thanks: [
        "{thing} is back by the fire.",
        "{thing}, and perished with cold. Give it here.",
        "We'll have {thing} warm again by morning.",
      ],
      regrets: [
        "{thing} is out in the cold for good.",
        "We'd dusted a place for {thing}.",
        "No fire will see {thing} again.",
      ],
    },
    bounty: {
      thanks: [
        "{quarry} is slag. We rang the big bell.",
        "That's {quarry} raked out.",
        "We'll sleep tonight, with {quarry} gone cold.",
      ],
      regrets: [
        "{quarry} is still in good voice.",
        "{quarry} is still knocking in the pipes.",
        "We'd a verse all ready about the end of {quarry}.",
      ],
    },
    rescue: {
      thanks: [
        "{person} is by the stove, on a third bowl.",
        "{person} is thawing nicely.",
        "We kept a coal in for {person}, and here's the use of it.",
      ],
      regrets: [
        "We sang the cold office for {person}.",
        "We've let the lamp go down for {person}.",
        "Nobody will sit where {person} sat.",
      ],
    },
    pilgrim: {
      thanks: [
        "{person} came in on the first note.",
        "{person} has no voice left, and is very happy.",
        "They heard {person} right at the back.",
      ],
      regrets: [
        "They sang it a voice short.",
        "{person} had practised all year.",
        "The fires were lit, and {person} not there to see.",
      ],
    },
    survey: {
      thanks: [
        "So that's {system}. We'll put it in a verse.",
        "{system}, all measured. Not a chimney in it, poor place.",
        "Good plain figures. {system} will scan nicely.",
      ],
      regrets: [
        "{system} stays dark, then.",
        "We've still no rhyme for {system}.",
        "The page for {system} has gone for kindling.",
      ],
    },
    witness: {
      thanks: [
        "Dead on the stroke! What a machine it is.",
        "Not a tooth slipped, then. Praise be.",
        "So it runs true, and nobody oils it.",
      ],
      regrets: [
        "The wheel came round, and nobody there.",
        "It struck the hour to an empty room.",
        "That stroke won't come again for the asking.",
      ],
    },
    dig: {
      thanks: [
        "{thing}! And the verse had it right.",
        "{thing}, after all that time without a fire.",
        "Knock the dirt off. Yes, that's {thing}.",
      ],
      regrets: [
        "{thing} stays behind its bricks.",
        "So {thing} is only a verse after all.",
        "{thing} lies cold a while longer.",
      ],
    },
    sounding: {
      thanks: [
        "{depth}, and the props still sound! That's a verse.",
        "{depth}! It must be lovely and warm.",
        "{depth}, and you came up to say so.",
      ],
      regrets: [
        "{mine} stays dark another season.",
        "We'll not know what note {mine} gives.",
        "Nobody's lamp has been down {mine}, then.",
      ],
    },
    inquest: {
      thanks: [
        "It's all here, to the last shovelful.",
        "Two logs, and they sing the same sad tune.",
        "Now we know whose hand was on the valve.",
      ],
      regrets: [
        "No logs, no verdict, no peace.",
        "The chapter will have to hum without the facts.",
        "It'll be put down to rust, like everything.",
      ],
    },
    envoy: {
      thanks: [
        "They joined in the chorus, {person} says!",
        "{person} gave them a light, and they took it.",
        "They can't sing, {person} says, but they signed.",
      ],
      regrets: [
        "We gave the note, and nobody came.",
        "The coal we sent has gone out on the way.",
        "{person} had the speech by heart, too.",
      ],
    },
  },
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
