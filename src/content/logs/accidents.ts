import { tableOf } from "../../core/tables.ts";
import type { Fate } from "./fate.ts";

/** Ships lost to bad luck and worn parts. */
export const ACCIDENTS = tableOf<Fate>()({
  fire: {
    sign: "fire",
    draws: ["welder-drone", "vac-husk", "klaxon-drone", "patch-spider"],
    details: {
      cause: ["a dropped torch", "an illicit still", "a chafed heater wire", "a bad oxygen candle"],
      damper: ["foam", "sand", "drinking water"],
    },
    onset: [
      "Fire in the {room}, from {cause}. {hand} says it is out. The bulkhead is still too hot to touch.",
      "Smoke in the vents. Traced it to the {room}, and to {cause}. It has got in behind the panels.",
      "{hand} woke us, hammering on doors. The {room} is alight. {engineer} blames {cause}.",
    ],
    worsening: [
      "It has found the gas main. The shut-off is on the far side of the flames.",
      "{Few} burnt, two badly. {medic} has run out of dressings and is cutting up sheets.",
      "The welders came to mend the damage. They light more than they mend, and won't be called off.",
    ],
    remedy: [
      "Used the last of the {damper} on it. It went quiet for an hour, then came up through the deck.",
      "{captain} ordered the {room} opened to space. The vent has welded itself shut.",
      "{engineer} went in under a wet blanket to close the valve. We heard it turn half way.",
    ],
    end: [
      "The fire breathes faster than we do. Air for one more watch. Don't shoot near the drums.",
      "Taking to the boat with no {damper} and no charts. That main will feed it for years.",
      "{captain} is asleep and I can't wake anyone. The smoke is quite soft, low down.",
    ],
  },
  holed: {
    sign: "breach",
    draws: ["vac-husk", "hull-leech", "patch-spider", "welder-drone"],
    details: {
      missile: [
        "a fist of nickel-iron",
        "an old mine",
        "a lost anchor bolt",
        "a shell from some old war",
      ],
      patch: ["a table top", "a locker door", "mattresses and glue"],
    },
    onset: [
      "Struck by {missile}. It went through the {room} and took {hand} with it.",
      "A bang, then fog, then quiet. The {room} is open to the stars. We think it was {missile}.",
      "{captain} cut the corner out of {port} to save a day. We met {missile} there, with the {room}.",
    ],
    worsening: [
      "The frames are cracked right along. A new whistle starts every hour. We find them with smoke.",
      "Living in our suits. {Few} bottles left among us, and everyone has counted them.",
      "Something has come in by the hole. It leaves wet rings on the cold plate.",
    ],
    remedy: [
      "{engineer} closed it with {patch}. It held until supper.",
      "The sealant has skinned over at last, but the air it was to keep in has gone.",
      "Drew lots for the good suits. {medic} won one and gave it away.",
    ],
    end: [
      "The suits are set to walk us to the lock if we faint. Mine has started. I am not done yet.",
      "Last bottle. I have put my chair by the hole. It is the best view on the ship.",
      "{captain} stopped answering an hour ago, but is still walking up and down.",
    ],
  },
  flood: {
    sign: "flood",
    draws: ["arc-eel", "hull-leech", "bilge-hound", "crate-crab"],
    details: {
      source: ["the ballast tank", "the cooling jacket", "the main cistern"],
      stock: ["elvers", "spawn", "glassy fry"],
    },
    onset: [
      "Filled {source} cheaply at {port}. Now it has split, and the {room} is knee deep. There are {stock} in it.",
      "Wet boots in the {room}. {hand} followed the leak to {source} and came back with a jar of {stock}.",
      "A seam has gone in {source}. The {room} took the most. {medic} doesn't like the look of the {stock}.",
    ],
    worsening: [
      "They were a finger long last week. {hand} saw one today that took a while to go past.",
      "The water has reached the cable runs. They lie along the cables, feeding.",
      "{Few} of us have round bites that won't close. Nobody felt a thing.",
    ],
    remedy: [
      "Pumped all night. The pumps choked on what was in the water.",
      "{engineer} put the mains through it to kill them. They liked it.",
      "{captain} had us salt the water and raise the heat. Now they come out of it.",
    ],
    end: [
      "Writing this from the top of a locker. The deck has drained, mostly. They no longer need it wet.",
      "{captain} waded in for the boat keys. There was a blue flash. Wear rubber, whoever you are.",
      "All this water and none fit to drink. Something is knocking, low on the door.",
    ],
  },
  cold: {
    sign: "cold",
    draws: ["vac-husk", "gloam", "bilge-hound", "choir-wraith"],
    details: {
      part: ["heat exchanger", "igniter", "main governor"],
      kindling: ["the charts", "the hymnals", "the packing straw", "the spare bunks"],
    },
    onset: [
      "The {part} has failed. The spare we bought at {port} is a painted brick. Frost in the {room}.",
      "{engineer} has the {part} in {few} pieces and is very quiet. The {room} is already below freezing.",
      "No heat since the {part} cracked. {hand} made a slide down the {room}. We all laughed.",
    ],
    worsening: [
      "Forty below. {medic} took off {few} toes today, not all from one person.",
      "The lamps shrink in this cold. There is a patch of dark that stays when you shine on it.",
      "Our breath falls as snow. {hand} says it feels warm at last, and has gone for a walk.",
    ],
    remedy: [
      "Burnt {kindling}. That bought an evening.",
      "{captain} has us all in one room, and calls the roll hourly to keep us awake.",
      "{engineer} filed a new {part} out of a saucepan. It ran for {few} minutes.",
    ],
    end: [
      "The reactor is warm a hand's breadth inside its shield. We lean on it in turns. There is no queue now.",
      "Put the others in their suits so they would look decent. Some have moved since.",
      "Can't feel the keys. Tell {port} about the {part}.",
    ],
  },
  storm: {
    sign: "arcing",
    draws: ["bulkhead-sentry", "klaxon-drone", "riot-warden", "arc-eel"],
    details: {
      weather: ["a flare", "an ion squall", "a magnetar's wake"],
      offence: ["stowaways", "vermin", "unlisted cargo"],
    },
    onset: [
      "Ran through {weather}. Every cable in the {room} burst, and the ship has forgotten the crew list.",
      "Blue fire on all the rails: {weather}. The {room} is live. The doors keep asking who we are.",
      "{captain} would not wait out {weather}. It earthed in the {room}, and wiped our names from the ship.",
    ],
    worsening: [
      "The ship has us down as {offence}. It gave {hand} one warning.",
      "The sentries fire three and rest. {medic} counted, so that the rest of us could cross.",
      "No rations will issue to {offence}. We can see them through the hatch.",
    ],
    remedy: [
      "{engineer} tried to enrol us again. That needs the signature of someone on the list.",
      "{captain} read the ship its own deed of sale. It thanked the intruder for the document.",
      "Pulled {few} breakers. It had spares that we never knew of.",
    ],
    end: [
      "It has just announced that the {offence} will be cleared by morning. It sounded proud.",
      "I am the last. You won't be on the list either. Stay out of the long straight places.",
      "AUTOMATIC ENTRY. All {offence} removed. Awaiting return of crew.",
    ],
  },
});
