import { tableOf } from "../../core/tables.ts";
import type { Fate } from "./fate.ts";

/** Ships lost to things that no inquiry would write down. */
export const HAUNTINGS = tableOf<Fate>()({
  choir: {
    sign: "rite",
    draws: ["choir-wraith", "dead-cantor", "vac-husk", "klaxon-drone"],
    details: {
      tune: ["a lullaby", "a hauling song", "a burial hymn", "a skipping rhyme"],
      source: ["a dead channel", "an empty lifeboat", "a star that isn't charted"],
    },
    onset: [
      "Picked up {tune} from {source}. {hand} listens to it in the {room}, with the lights off.",
      "Someone keeps singing {tune} in the {room}. It began when we hailed {source}.",
      "{hand} has chalked the words of {tune} all over the {room}, and says they came from {source}.",
    ],
    worsening: [
      "{Few} of the crew sing it now, in parts. They don't stop to eat, or to breathe.",
      "{medic} can see the bulkhead through {hand}. Today {hand} left without using the door.",
      "There are more voices than we ever had crew.",
    ],
    remedy: [
      "{engineer} smashed the receiver. It made no difference to the volume.",
      "{captain} emptied a gun into one. The rounds are in the wall behind. It nodded in time.",
      "Wax in our ears. Singing something else at them hurts them, but we know so few songs.",
    ],
    end: [
      "They are only short of one voice, and they have been very patient.",
      "{captain} joined at the morning bell. A fine tenor. We never knew.",
      "Caught myself humming. Don't read this aloud: it scans.",
    ],
  },
  glass: {
    sign: "glass",
    draws: ["choir-wraith", "crate-crab", "ram-beetle", "gloam"],
    details: {
      find: ["a glass egg", "a violet shard", "a clear stone hand"],
      site: ["a tomb", "a comet", "a ship older than ours"],
    },
    onset: [
      "Cut {find} out of {site} and set it in the {room}. By morning it had rooted to the deck.",
      "{hand} won {find} at {port}. It came from {site}. There are {few} of them in the {room} now.",
      "The {room} rings like a wet cup. It is the thing we took from {site}: {find}.",
    ],
    worsening: [
      "It grows toward voices. We have taken to passing notes.",
      "{hand} got a splinter. {medic} can now read a label through that arm.",
      "Each spike has a small figure in it. One has {engineer}'s way of standing.",
    ],
    remedy: [
      "Took hammers to it. Every piece has taken.",
      "{captain} has turned back to return it. There is nothing at those bearings now.",
      "{engineer} found the note that cracks it. What was inside came out.",
    ],
    end: [
      "It doesn't hurt. The light goes through me and comes out in colours.",
      "It would fetch a fortune at {port}. That is how it travels. Leave it be.",
      "{captain} chimes when the ship turns. Knees gone. Elbows going.",
    ],
  },
  dark: {
    sign: "rite",
    draws: ["gloam", "choir-wraith", "hull-leech", "vac-husk"],
    details: {
      shortcut: ["a starless gap", "the shadow of a dead world", "a lane struck off the charts"],
      light: ["tallow", "engine grease", "cooking fat"],
    },
    onset: [
      "Saved {few} days by way of {shortcut}. Since then no lamp will stay lit in the {room}.",
      "Came out of {shortcut} with one more shadow than we have crew. It keeps to the {room}.",
      "{hand} paced the {room} in the dark and makes it longer than the ship. This began in {shortcut}.",
    ],
    worsening: [
      "My lamp reaches four paces. Yesterday it was ten. The battery is full.",
      "{hand} stepped out of the light to fetch a cup. We had hold of the rope the whole time.",
      "{medic} says that our eyes are sound. There is just less to see.",
    ],
    remedy: [
      "It shrinks from a bare flame. We are making candles out of {light}.",
      "{engineer} ran every lamp at double. For a second we saw it. {engineer} turned them off.",
      "{captain} has chalked a ring and we sleep inside it. The ring is smaller each morning.",
    ],
    end: [
      "The candles have stopped burning down. I think it is keeping them, to bring more of us.",
      "Out of {light}. Writing by the glow of this screen. Something is reading over my shoulder.",
      "If your lamp dips, don't stop to shake it.",
    ],
  },
});
