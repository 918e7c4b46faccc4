/** How each people passes on a rumour. Names in braces are filled in with the facts. */
import type { People } from "./peoples.ts";
import type { SystemKind } from "./systems.ts";

interface Gossip {
  /** Where a wreck is, then what is aboard, then when its beacon fails. */
  wreck: readonly string[];
  treasure: readonly string[];
  menace: readonly string[];
  failing: readonly string[];
  ore: readonly string[];
  /** Everyone knows the seats. */
  systems: Record<Exclude<SystemKind, "seat">, readonly string[]>;
}

export const GOSSIP: Readonly<Record<People, Gossip>> = {
  qaari: {
    wreck: [
      "The {ship} went dark at {place}, and we poured a cup for her.",
      "There is a new star at {place}, and it is the {ship}, crying.",
      "The {ship} sailed against the reading. She lies at {place}.",
      "My sister is owed water by the {ship}, dead at {place}.",
    ],
    treasure: [
      "She keeps {aboard}.",
      "The dead have no use for {aboard}.",
      "Her tally shows {aboard}.",
    ],
    menace: ["Go softly: she shelters {aboard}.", "She is host now to {aboard}."],
    failing: [
      "Her voice dries up on {day}.",
      "She sets on {day}.",
      "By {day} she has no more to say.",
    ],
    ore: [
      "They thirst for {ore} at {place}: {price} a ton, and no well here is deeper.",
      "Carry {ore} to {place}. Under this sun none pours more than their {price} a ton.",
      "A cup for a cup, then: {ore} is dearest at {place}, at {price} a ton.",
    ],
    systems: {
      desolate: [
        "{system} is a dry well. Nobody has ever drawn there.",
        "No one looks up from the worlds of {system}. It is dead.",
      ],
      "rubble-field": [
        "At {system} the ore lies like sand. It is a rich belt.",
        "A world broke at {system}, and the miners drink deep of it.",
      ],
      graveyard: [
        "A war was poured out at {system}. The wrecks lie in dunes.",
        "So many beacons call at {system} that one can't read the sky.",
      ],
      settled: [
        "{system} is well watered: towns, markets, and purses to match.",
        "They grow fat at {system}, and their markets never close.",
      ],
      frontier: [
        "{system} is one tent and a long night. Few live there.",
        "At {system} a handful share one cup. Look for little.",
      ],
    },
  },
  cant: {
    wreck: [
      "The {ship} let her fire go out at {place}, mercy on her.",
      "We sang the cold office for the {ship}. She drifts at {place}.",
      "The {ship} dropped out of the chorus at {place}.",
      "Not a coal alight in the {ship}, out at {place}.",
    ],
    treasure: [
      "She was blessed with {aboard}.",
      "She holds {aboard}, going cold.",
      "The manifest sings of {aboard}.",
    ],
    menace: ["Take a flame: she has {aboard} in her.", "She has {aboard} for a congregation."],
    failing: [
      "Her beacon gutters on {day}.",
      "She sings her last on {day}.",
      "It's ashes by {day}.",
    ],
    ore: [
      "The furnaces at {place} roar for {ore}: {price} a ton, the best in the system.",
      "Bring {ore} to {place} and be blessed with {price} a ton. None here gives more.",
      "Hear it, hear it: {ore}, {price} a ton, at {place}. There is no higher note.",
    ],
    systems: {
      desolate: [
        "No fire was ever lit in {system}. Dead rock, and no voice.",
        "{system} is clinker. Not a soul, not a spark.",
      ],
      "rubble-field": [
        "{system} is a hopper, friend, heaped with ore to the brim.",
        "The belt at {system} would feed our furnaces for ever.",
      ],
      graveyard: [
        "Two fleets burned at {system}. The hulks are there yet, in rows.",
        "{system} is all cold hearths: wreck upon wreck.",
      ],
      settled: [
        "{system} draws well. Warm towns, and coin in them.",
        "Full choirs at {system}, and full markets.",
      ],
      frontier: [
        "One pilot flame in the dark, that's {system}. Few tend it.",
        "{system} can barely raise a quartet. Thin living.",
      ],
    },
  },
  "high-house": {
    wreck: [
      "One hears that the {ship} has been at {place} rather too long.",
      "The {ship} is no longer receiving. She lies at {place}.",
      "A cousin of mine has mislaid the {ship}, at {place}.",
      "Such a pity about the {ship}. At {place}, of all places.",
    ],
    treasure: [
      "The heirs have overlooked {aboard}.",
      "The inventory mentions {aboard}.",
      "She was insured for {aboard}.",
    ],
    menace: ["One would be meeting {aboard}.", "She has been let to {aboard}."],
    failing: ["She retires on {day}.", "Do call before {day}.", "The invitation lapses on {day}."],
    ore: [
      "If one must sell {ore}, one does so at {place}. Nobody here betters {price} a ton.",
      "They give {price} a ton for {ore} at {place}. The most in the system, and so vulgar.",
      "My steward sends our {ore} to {place}, for {price} a ton. He has tried everywhere.",
    ],
    systems: {
      desolate: [
        "Nobody is at {system}. I don't mean nobody of note.",
        "{system} is quite dead. We send our enemies directions to it.",
      ],
      "rubble-field": [
        "Several new fortunes smell of {system}. Ore, you know, in heaps.",
        "{system} is all gravel, and the gravel is worth more than my house.",
      ],
      graveyard: [
        "Grandmother won at {system}. No one has cleared away the wrecks.",
        "The best families all have a hulk at {system}. It is crowded with them.",
      ],
      settled: [
        "{system} is tolerable: towns, trade, and money enough.",
        "One can winter at {system}. The markets are well kept.",
      ],
      frontier: [
        "{system} has a few settlers and no society.",
        "My uncle was sent to {system}. He has met everyone there, twice.",
      ],
    },
  },
  drift: {
    wreck: [
      "The {ship}'s gone quiet at {place}. Nobody's claimed her.",
      "Didn't get it from me, but the {ship}'s adrift at {place}.",
      "Passed the {ship} at {place}. No lights, all her parts.",
      "I'd strip the {ship} myself, but for my knee. She's at {place}.",
    ],
    treasure: [
      "Got {aboard} going to waste.",
      "Cousin saw {aboard} through a port.",
      "Good for {aboard}.",
    ],
    menace: ["Mind, she's got {aboard}.", "Cousin counted {aboard} and left."],
    failing: [
      "Beacon's flat on {day}.",
      "Get there by {day} or don't bother.",
      "Gone for good on {day}.",
    ],
    ore: [
      "Got {ore}? {place}, {price} a ton. Anywhere else here, you're no better off.",
      "Some fool at {place} pays {price} a ton for {ore}. Top price in the system.",
      "Hauled {ore} all round this sun. Best was {place}: {price} a ton.",
    ],
    systems: {
      desolate: [
        "{system}? Nothing. Not a bolt, not a body.",
        "Skip {system}. It's dead, and it'll keep you if it can.",
      ],
      "rubble-field": [
        "{system}'s so thick with ore you fill up by accident.",
        "Rich belt at {system}. Bring an empty hold.",
      ],
      graveyard: [
        "Old battle at {system}. More wrecks than you've got years.",
        "Half my ship came from {system}. Hulks all over.",
      ],
      settled: [
        "Plenty of grounders at {system}, and they pay.",
        "{system}'s fat. Towns, docks, the lot.",
      ],
      frontier: [
        "{system}'s a few sheds and a dog.",
        "Thin pickings at {system}. Hardly anyone home.",
      ],
    },
  },
};
