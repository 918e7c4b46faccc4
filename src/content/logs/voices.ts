import type { People } from "../peoples.ts";

/** How a people keeps a log. Lines take the same names in braces as a fate's. */
interface Voice {
  /** What goes before the names of the officers. */
  titles: { captain: string; engineer: string; medic: string };
  /** Heads each entry, with its `{day}`. */
  dateline: string;
  /** Entries from before anything went wrong. */
  calm: readonly string[];
  /** Said after bad news. */
  asides: readonly string[];
  farewells: readonly string[];
}

export const VOICES: Record<People, Voice> = {
  qaari: {
    titles: { captain: "Star-reader", engineer: "Wright", medic: "Healer" },
    dateline: "Night {day}.",
    calm: [
      "Left {port} under a kind sky. {captain} poured the first cup for the road. Tanks full, debts few.",
      "{hand} owes {medic} {few} cups at stones, and is sulking. The stars are where they should be.",
      "{captain} read the sky twice at {port} and would not say why. We sailed on the second reading.",
      "The mint has taken in its pot. {engineer} gives it water from a private share.",
      "Gave water to a stranger at {port}, as is right. She wept, and begged us to stay a week.",
    ],
    asides: [
      "The sky gave no warning.",
      "So the well drops.",
      "I have marked the debt.",
      "May it pass like wind.",
      "We share the cup still.",
    ],
    farewells: [
      "My water to the finder.",
      "All debts are forgiven.",
      "Pour a cup for us.",
      "Tell our wells we meant to come home.",
    ],
  },
  cant: {
    titles: { captain: "Precentor", engineer: "Stoker", medic: "Almoner" },
    dateline: "Shift {day}.",
    calm: [
      "Lit from the mother furnace at {port}, and sung out by the whole yard. She draws sweetly.",
      "{engineer} has greased the bearings and blessed them. {hand} was flat at matins again.",
      "{Few} hundred shifts since the pilot flame was lit. Double dumplings, by leave of {captain}.",
      "{hand} took first vows and first burn today. {medic} dressed the one and witnessed the other.",
      "The engine has dropped a quarter tone since {port}. We have lowered the hymns to suit.",
    ],
    asides: [
      "Iron is tried by heat.",
      "We sang the louder.",
      "Furnace, keep us.",
      "The work goes on.",
      "So it is hammered.",
    ],
    farewells: [
      "Keep the flame in.",
      "Melt us down for something useful.",
      "Ash to the hearth. Amen.",
      "Here ends the shift.",
    ],
  },
  "high-house": {
    titles: { captain: "Commodore", engineer: "Artificer", medic: "Doctor" },
    dateline: "Day {day} of the passage.",
    calm: [
      "Departed {port} to a salute of {few} guns, one fewer than is our due. A letter has been sent.",
      "{captain} and {medic} met at dawn over a point of seating. Both were grazed, and are satisfied.",
      "The wine has travelled badly. {hand}, a cousin of some sort, has been found a post.",
      "{captain} sat for a portrait. {engineer} was asked to make the engines less audible.",
      "Our ancestors' likenesses have been hung in order of merit. It took from {port} until now.",
    ],
    asides: [
      "It is most irregular.",
      "We dressed for dinner regardless.",
      "One does not complain.",
      "Someone shall answer for it.",
      "Standards are being kept up.",
    ],
    farewells: [
      "I remain, briefly, your servant.",
      "Kindly inform the family.",
      "The colours were not struck.",
      "Pray excuse the disorder.",
    ],
  },
  drift: {
    titles: { captain: "Skip", engineer: "Tinker", medic: "Stitch" },
    dateline: "{day} out.",
    calm: [
      "Slipped {port} ahead of the dock fees. {Few} leaks, all old friends.",
      "Voted {captain} in for another run. Nobody else wanted the chair.",
      "{engineer} made a pump out of two worse pumps. {hand} has the leftovers for a hat.",
      "Baby born in the passage, {few} days short of anywhere. {medic} says that makes her one of us.",
      "Swapped soup with a cousin ship off {port}. Theirs was our own, from last year.",
    ],
    asides: [
      "Seen worse. Not much.",
      "No patch for that.",
      "Nobody's coming, mind.",
      "Still flying, sort of.",
      "Bad run, this.",
    ],
    farewells: [
      "Strip her clean. Waste nothing.",
      "Boots are good. Take them.",
      "See you further out.",
      "Never knelt, anyhow.",
    ],
  },
};
