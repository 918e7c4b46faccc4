import { tableOf } from "../../core/tables.ts";
import type { Fate } from "./fate.ts";

/** Ships lost to things that no inquiry would write down. */
export const HAUNTINGS = tableOf<Fate>()({
  choir: {
    scar: "rite",
    draws: ["choir-wraith", "dead-cantor", "vac-husk", "klaxon-drone"],
    details: {
      tune: ["a lullaby", "a hauling song", "a burial hymn", "a skipping rhyme"],
      source: ["a dead channel", "an empty lifeboat", "a star that isn't charted"],
    },
    onset: [
      "Picked up {tune} from {source}. {hand} listens to it in the {room}, with the lights off.",
      "Someone keeps singing {tune} in the {room}. It began when we hailed {source}.",
      "{hand} has chalked the words of {tune} all over the {room}, and says they came from {source}.",
      "{engineer} traced a hum in the {room} to {source}. Slowed down, it is {tune}.",
      "We all woke with {tune} in our heads, and {hand} in the {room}, conducting toward {source}.",
    ],
    worsening: [
      "{Few} of the crew sing it now, in parts. They don't stop to eat, or to breathe.",
      "{medic} can see the bulkhead through {hand}. Today {hand} left without using the door.",
      "There are more voices than we ever had crew.",
      "The pipes have picked up the bass. Cups walk off the tables in time.",
      "{medic} listened to {hand}'s chest and heard only the next verse.",
    ],
    remedy: [
      "{engineer} smashed the receiver. It made no difference to the volume.",
      "{captain} emptied a gun into one. The rounds are in the wall behind. It nodded in time.",
      "Wax in our ears. Singing something else at them hurts them, but we know so few songs.",
      "{captain} has forbidden music. The order was read out, and came out as {tune}.",
      "Locked the singers in the {room}. They filed out through the wall, by height.",
    ],
    end: [
      "They are only short of one voice, and they have been very patient.",
      "{captain} joined at the morning bell. A fine tenor. We never knew.",
      "Caught myself humming. Don't read this aloud: it scans.",
      "There is a rest in the last line, just long enough for a name. Tonight it was mine.",
      "I know how it ends now. It is worth it. Stay for the end.",
    ],
  },
  glass: {
    scar: "glass",
    draws: ["choir-wraith", "crate-crab", "ram-beetle", "gloam"],
    details: {
      find: ["a glass egg", "a violet shard", "a clear stone hand"],
      site: ["a tomb", "a comet", "a ship older than ours"],
    },
    onset: [
      "Cut {find} out of {site} and set it in the {room}. By morning it had rooted to the deck.",
      "{hand} won {find} at {port}. It came from {site}. There are {few} of them in the {room} now.",
      "The {room} rings like a wet cup. It is the thing we took from {site}: {find}.",
      "{captain} is using {find} from {site} as a paperweight, in the {room}. The papers have gone clear.",
      "Frost in the {room} that won't melt, all pointing at {find}. We should have left it in {site}.",
    ],
    worsening: [
      "It grows toward voices. We have taken to passing notes.",
      "{hand} got a splinter. {medic} can now read a label through that arm.",
      "Each spike has a small figure in it. One has {engineer}'s way of standing.",
      "The bread chimes. {hand} broke a tooth on the butter, and the tooth rang too.",
      "It shows the ship as it will be in {few} days. None of us is moving.",
    ],
    remedy: [
      "Took hammers to it. Every piece has taken.",
      "{captain} has turned back to return it. There is nothing at those bearings now.",
      "{engineer} found the note that cracks it. What was inside came out.",
      "Put {find} out of the lock. It was on the table when we got back.",
      "{medic} wrapped it all in felt. Now we have glass felt.",
    ],
    end: [
      "It doesn't hurt. The light goes through me and comes out in colours.",
      "It would fetch a fortune at {port}. That is how it travels. Leave it be.",
      "{captain} chimes when the ship turns. Knees gone. Elbows going.",
      "Please don't knock me over.",
      "It has made a window where there was none. It looks out on {site}, from the inside.",
    ],
  },
  dark: {
    scar: "rite",
    draws: ["gloam", "choir-wraith", "hull-leech", "vac-husk"],
    details: {
      shortcut: ["a starless gap", "the shadow of a dead world", "a lane struck off the charts"],
      light: ["tallow", "engine grease", "cooking fat"],
    },
    onset: [
      "Saved {few} days by way of {shortcut}. Since then no lamp will stay lit in the {room}.",
      "Came out of {shortcut} with one more shadow than we have crew. It keeps to the {room}.",
      "{hand} paced the {room} in the dark and makes it longer than the ship. This began in {shortcut}.",
      "{captain} took us through {shortcut}. The stars came back everywhere but the port in the {room}.",
      "Changed the bulb in the {room} {few} times since {shortcut}. They all work, anywhere else.",
    ],
    worsening: [
      "My lamp reaches four paces. Yesterday it was ten. The battery is full.",
      "{hand} stepped out of the light to fetch a cup. We had hold of the rope the whole time.",
      "{medic} says that our eyes are sound. There is just less to see.",
      "It has the whole stern now. We hear the engines, but a long way off and below.",
      "Counted heads by touch, and got one too many. It was the cold one.",
    ],
    remedy: [
      "It shrinks from a bare flame. We are making candles out of {light}.",
      "{engineer} ran every lamp at double. For a second we saw it. {engineer} turned them off.",
      "{captain} has chalked a ring and we sleep inside it. The ring is smaller each morning.",
      "{hand} swung a spanner at it. There was nothing to hit, and it kept the spanner.",
      "Smeared the door with {light} and lit it. That kept it off until the door was gone.",
    ],
    end: [
      "The candles have stopped burning down. I think it is keeping them, to bring more of us.",
      "Out of {light}. Writing by the glow of this screen. Something is reading over my shoulder.",
      "If your lamp dips, don't stop to shake it.",
      "The light is down to my hands. Now the left one.",
      "I have opened my eyes and shut them, and shut is brighter.",
    ],
  },
});
