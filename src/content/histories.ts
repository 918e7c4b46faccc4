/** What a scholar can tell of an artifact: who made it, what it was for, and how it was lost. */
import type { ArtifactKind } from "./artifacts.ts";
import type { People } from "./peoples.ts";

/** `{maker}`, `{owner}`, `{place}` and `{ship}` are names in the makers' tongue. */
export const ORIGINS: Readonly<Record<People, readonly string[]>> = {
  qaari: [
    "{maker} made it to settle a debt of {few} thousand cups.",
    "It was found at the bottom of the first well of {place}.",
    "{maker} worked on it only during eclipses, for {few} decades.",
    "It was the price of the last cistern of {place}, in the long drought.",
    "{maker} made it after going blind, and read the sky no worse.",
    "It was a dowry, carried on foot across the salt at {place}.",
    "The star-readers of {place} made it for a guest still expected.",
  ],
  cant: [
    "{maker} made it in one shift, which lasted {few} days.",
    "It was raked unmarked from the mother furnace of {place}.",
    "{maker} made it in penance for letting a fire go out.",
    "The choir of {place} sang over it in relays for {few} years.",
    "It was the prentice piece of {maker}, later burned as a heretic.",
    "It was all that was left when the great boiler of {place} burst.",
    "{maker} took the design down from an engine's dictation.",
  ],
  "high-house": [
    "{maker} had it made as an apology, and it was taken as an insult.",
    "It was the cause of {few} duels at {place}, all won by the same widow.",
    "{maker} ordered it for a wedding to which neither party came.",
    "It is the one thing that the will of {maker} fails to mention.",
    "It was staked against the whole of {place}, on one card.",
    "{maker} had a pair made, and broke the other to raise the price.",
    "It was sent to {maker} in place of a ransomed heir.",
  ],
  drift: [
    "{maker} pieced it together from {few} wrecks, none of which had one.",
    "It has been mended so often that nothing of {maker}'s work is left.",
    "{maker} made it while adrift for {few} years, to have someone to talk to.",
    "It was the common property of {few} families, who met only to hand it on.",
    "{maker} swapped a working airlock for it, and never said why.",
    "It was made from the fetters of the strikers at {place}.",
    "{maker} built it from memory, after a dream of solid ground.",
  ],
};

export const PURPOSES: Readonly<Record<ArtifactKind, readonly string[]>> = {
  "glass-psalter": [
    "It holds the prayers that are not meant to be overheard.",
    "It lists the drowned, and is somewhat ahead of events.",
    "Oaths sworn on it are written inside, in the words that were meant.",
  ],
  "brass-astrolabe": [
    "The extra planet was there when it was made.",
    "It gives the way home, for someone else's home.",
    "Each year the spare planet is found a little nearer the middle.",
  ],
  "sealed-urn": [
    "It holds the last air of a world that had to be left.",
    "The ashes are a judge's, who is still considering the case.",
    "A quarrel was shut up in it, and both sides have prospered since.",
  ],
  "bone-flute": [
    "It was played to call pilots in, and can be heard in vacuum.",
    "It knows one tune, whatever the fingers do.",
    "The bone is from no creature yet met, and was given willingly.",
  ],
  "iron-seed": [
    "Planted in a keel, it is supposed to grow the rest of the ship.",
    "It is to be sown when the last star is cold, and not before.",
    "One was carried by each colony, so as to have something left to try.",
  ],
  "porcelain-mask": [
    "Envoys wore it, to keep their ruler's face before their eyes.",
    "The painting is of whoever will wear it next.",
    "It let mourners see the dead for the length of one meal.",
  ],
  "knotted-chart": [
    "The loose cord is a lane that was closed from the other end.",
    "It was read by touch, on ships that dared not show a light.",
    "Untie a knot, they said, and that star goes out. Two are undone.",
  ],
  "black-mirror": [
    "It was hung in a court, so that witnesses could hear themselves lie.",
    "It ran a moment early once, and was corrected by law.",
    "The dying were given it, for the sake of the extra moment.",
  ],
  "tongueless-bell": [
    "Its tongue is kept in another system, and still strikes it.",
    "It keeps the watches of a ship that has not been built.",
    "It was silenced for ringing before each disaster, and causing alarm.",
  ],
  "amber-key": [
    "The large key locks a door. The small one is in case that was wrong.",
    "It is the key to a city that was planned and never founded.",
    "There is a third key in the second, and so on down.",
  ],
  "clockwork-moth": [
    "It was let loose in dark hulls, to find whoever still had a lamp.",
    "It carried one love letter, and is waiting for the reply.",
    "It has never been wound. It is thought to feed on being looked at.",
  ],
  "water-clock": [
    "It measures the water that it is owed.",
    "It timed pleas for mercy, and was drained by a merciful clerk.",
    "It is counting down, though the dial is too polite to show it.",
  ],
};

export const FATES: readonly string[] = [
  "It was last seen going aboard the {ship}.",
  "{owner} stole it, returned it, and stole it again.",
  "It has been buried with {few} owners so far.",
  "{owner} paid to have it dropped into a star.",
  "The one in the treasury is a copy, and they know.",
  "{owner} wrote {few} volumes to prove that it never existed.",
  "It left on the {ship}, listed as ballast.",
  "It has outlived {few} ships, counting the one you had it from.",
  "{owner} pawned it for one night's lodging.",
  "Customs seized it, and the customs house was never found.",
  "{owner} gave it to a child, to stop the crying.",
  "The crew of the {ship} mutinied rather than keep it aboard.",
  "A reward was offered by {owner}, who is long past paying.",
  "It was thought lost with the {ship}, to general relief.",
];

export const FEW = ["three", "four", "five", "six", "seven", "nine", "eleven"] as const;
