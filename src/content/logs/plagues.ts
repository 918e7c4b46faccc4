import { tableOf } from "../../core/tables.ts";
import type { Fate } from "./fate.ts";

/** Ships lost to something alive that came aboard. */
export const PLAGUES = tableOf<Fate>()({
  mites: {
    scar: "infestation",
    draws: ["rust-mite", "brood-nest", "ram-beetle", "crate-crab"],
    details: {
      carrier: ["second-hand chain", "scrap plate", "cheap rivets"],
      loss: ["spoons", "boot nails", "bunk springs", "belt buckles"],
    },
    onset: [
      "Took on {carrier} at {port} and stowed the lot in the {room}. {hand} swears it ticks.",
      "Red dust all over the {room}, where we put the {carrier}. Also, the {loss} are going missing.",
      "{hand} caught a mite in the {carrier} and keeps it in a tin in the {room}. Kept.",
      "There is less of the {carrier} from {port} every day. {engineer} has found little holes in the {room}.",
      "A shelf fell in the {room}, on to the {carrier}. Its brackets have been eaten, and so have the {loss}.",
    ],
    worsening: [
      "They have finished the {loss} and begun on the frames. You can push a thumb through the deck.",
      "{Few} nests now. At night the whole ship sounds like frying.",
      "{medic} has worked out that there is iron in blood. So have they.",
      "{captain}'s breastplate came apart at inspection, and ran off in all directions.",
      "There is a bigger kind. It has a horn, and does not go round things.",
    ],
    remedy: [
      "Blades skid off them. {engineer} gets on better with a hammer, but has only two arms.",
      "{captain} laid a trail of {loss} to the airlock. They ate the trail and went home.",
      "Smoked out the {room}. Now they are in all the other rooms.",
      "Painted everything with tar. They take it as a sauce.",
      "{engineer} burnt out one nest, and for a day no more came. We can't reach the other {few}.",
    ],
    end: [
      "Got to the boat. It looked whole until {captain} leaned on it.",
      "Holding a doorway, where they can only come singly. It works. I just need to not sleep.",
      "They are in the terminal. If you have {carrier} from {port}, throw the lot overb",
      "I can see stars through the wall, very small, like a sieve.",
      "Nothing metal left on me but a tooth. They are being patient about it.",
    ],
  },
  bloom: {
    scar: "growth",
    draws: ["spore-bloat", "hull-leech", "vac-husk", "ram-beetle"],
    details: {
      seed: ["a pot plant", "a sack of seed-corn", "a wheel of cheese", "a core sample"],
      smell: ["pears", "new bread", "rain", "cloves"],
    },
    onset: [
      "{hand} brought {seed} aboard at {port}, undeclared. There is green fur on the walls of the {room}.",
      "The {room} smells of {smell}. Something has grown out of {seed}, and gives light enough to read by.",
      "Scraped mould off the {room} twice today. {medic} has traced it to {seed}.",
      "{medic} dropped {seed} behind a panel in the {room}. Now the panel bulges, and smells of {smell}.",
      "Toadstools in the {room}, in a ring round {seed}. {hand} has been frying them.",
    ],
    worsening: [
      "It has fruited. The fruit float, and follow you. One burst on {engineer}'s sleeve and took the sleeve.",
      "{Few} of the crew have a cough that smells of {smell}. They say they have never felt better.",
      "{hand} sat down in it to rest, and has asked us not to pull.",
      "The doors have to be mown before they will shut.",
      "The air plant has never given such good readings. It is no longer our air plant.",
    ],
    remedy: [
      "Put the lights out to starve it. It makes its own.",
      "{captain} had it burnt back to bare metal. The smoke was all spores.",
      "{medic} has a wash that kills it. There is enough for one wall.",
      "{engineer} popped one with a broom. The broom was not long enough.",
      "Froze the {room} for {few} days. It took that for winter, and now it is spring.",
    ],
    end: [
      "Found a shoot under my nail. Shoot the round ones from well back. Leave me where I am.",
      "{captain} has turned us away from {port} and every other harbour. It was the right order.",
      "Everything smells of {smell}. I can't think why we fought it. Do come in.",
      "{hand} has come into flower. It is the best that any of us has looked.",
      "Wipe your boots when you leave, and again at {port}. Then burn the boots.",
    ],
  },
  hounds: {
    scar: "deaths",
    draws: ["bilge-hound", "ram-beetle", "crate-crab", "rust-mite"],
    details: {
      manifest: ["lapdogs", "machine parts", "breeding stock", "rugs"],
      bait: ["the last ham", "a tub of lard", "a bloody shirt"],
    },
    onset: [
      "{Few} crates from {port} in the {room}, marked as {manifest}. They have air holes, and they growl.",
      "The sedative for the so-called {manifest} has run out. {hand} has gone to the {room} to look.",
      "A crate lies open in the {room}, from the inside. The manifest says {manifest}.",
      "Paid double at {port} to carry {manifest} and not look. Something in the {room} howls at the engines.",
      "{hand} has been feeding the {manifest} in the {room} through a slot, and is short a finger.",
    ],
    worsening: [
      "Found {hand}'s boots. They run twice as fast as we do, and there is nowhere that long to run.",
      "They have whelped in the ducts. {medic} can't stop the wounds bleeding without patches.",
      "They have learned the meal bell, and get there first.",
      "Counted {few} yesterday. Today they would not keep still for it.",
      "One of them has {captain}'s hat. We are not discussing it.",
    ],
    remedy: [
      "They can't work a door. {captain} has chalked SHUT IT on every one.",
      "{engineer} set a trap with {bait}. They took {engineer} and left the bait.",
      "Went out in a line with torches. They hate fire. They waited for the gas to run out.",
      "{medic} doctored {bait} with all our poppy. They slept an hour and woke hungry.",
      "{hand} tried kindness, and a firm voice.",
    ],
    end: [
      "Safe behind a good door. The food is behind a different one.",
      "Going to run for the lock. {captain} will throw {bait} the other way. Back soon.",
      "To the shipper at {port}: your {manifest} are in fine health. Please collect in person.",
      "They lie along the door with their noses at the gap. One of them wags when I cough.",
      "Have eaten {bait} myself. That leaves one thing aboard for them.",
    ],
  },
  fever: {
    scar: "deaths",
    draws: ["vac-husk", "spore-bloat", "hull-leech", "dead-cantor"],
    details: {
      sickness: ["grey fever", "salt lung", "the walking sleep", "glass pox"],
      guest: ["a castaway", "a paying passenger", "a customs officer"],
    },
    onset: [
      "Took {guest} aboard off {port}. Found dead today in the {room}. {medic} says it is {sickness}.",
      "{hand} fell down in the {room}, a week after shaking hands with {guest}. It looks like {sickness}.",
      "{Few} cases of {sickness}, all since we carried {guest}. The {room} is now a ward.",
      "{Guest} left us at {port} in a hurry, and left {sickness} too. Cots in the {room}.",
      "It is not a cold. {medic} looked it up, shut the book, and said {sickness}. It began in the {room}, with {guest}.",
    ],
    worsening: [
      "We sew the dead into their suits. This morning the row was one short.",
      "{Port} has refused us a berth, and warmed up its guns to be clear.",
      "{engineer} died at noon and stood the evening watch as usual.",
      "Put {few} out of the lock with full honours. They are knocking.",
      "The sick have stopped asking for water. They stand in the {room}, facing the wall.",
    ],
    remedy: [
      "{medic} tried a serum, and would let nobody else go first. We have no medic now.",
      "Knocking them down does no good. They stay down for fire, or for the burial hymn.",
      "{captain} painted a line across the deck, sick aft and well forward. We move it daily.",
      "Boiled everything, and hung onions in the vents. {hand} ate the onions and died anyway.",
      "{captain} has had the suits' knees welded. They come on their elbows.",
    ],
    end: [
      "{Sickness} dies with its last host, the book says. So you should be safe. From that.",
      "I have tied my ankle to the table, so as not to be a nuisance afterwards.",
      "Full muster today, first in weeks. I was the only one breathing.",
      "A little warm tonight. Probably the blankets.",
      "If you meet me, I am sorry. Use fire, or I shall only get up again.",
    ],
  },
});
