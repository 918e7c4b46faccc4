/** Who made the Great Orrery, and why. Gaps: {maker}, {she}, {her}. */

export interface Motive {
  why: string;
  /** Cut inside the finished instrument, and seen only on the day. */
  lastWords: string;
}

export const TRADES = ["clockmaker", "lens-grinder", "ship's navigator", "locksmith", "tide clerk"];

export const MOTIVES: readonly Motive[] = [
  {
    why: "{her} daughter shipped out, promising to be home when the worlds stood in a row, and did not say which. The sum took thirty years.",
    lastWords:
      "She did not come. But I had never once looked up for its own sake, and it was very fine.",
  },
  {
    why: "{she} bet a rival a dinner that the sky could be told a thousand years ahead. The rival died in the ninth year of the work, and {she} went on.",
    lastWords: "If you are reading this, I was right. Have the dinner. Set a second place.",
  },
  {
    why: "{she} was going blind, and wanted a sky that could be read with the fingers.",
    lastWords: "I never saw this. I only knew that it would be here. Look a little longer, for me.",
  },
  {
    why: "{she} once gave a convoy the wrong day, and eleven ships were lost by it. {she} never gave another until the brass agreed.",
    lastWords: "This is the right day. I am sorry that it is so late.",
  },
  {
    why: "The four peoples were at war over whose calendar was true, so {she} built one sky that would do for them all.",
    lastWords:
      "To stand here you have been a guest of all four. That was the machine. The rest is brass.",
  },
  {
    why: "As a child {she} saw something from the port of a refugee ship, and was told that {she} had dreamed it.",
    lastWords: "There. I did not dream it.",
  },
  {
    why: "{she} had one good evening, with someone whose name is not recorded, and wished to know when the sky would be like that again.",
    lastWords:
      "It was just like this. We had bread and a pear. I hope that you have brought someone, or will.",
  },
];

export const SCATTERINGS = [
  "When it was done, four governments sent for it. {she} took it apart that night and left by the back door.",
  "{she} wound it once, read the dial, and spent the rest of {her} life hiding the pieces.",
  "The brass cost all that {she} had, and {she} left a piece wherever {she} could not pay the bill.",
  "{she} thought that an answer should be walked to, and laid the pieces a long way apart.",
];

/** How a salvager comes by the maker's plate. */
export const FINDINGS = {
  wreck: [
    "Something has been clicking in the tread of your boot since that wreck. It is a brass plate, the size of a thumb.",
    "Shaking out your suit, you find a brass plate that came off that wreck with you. It has not tarnished.",
  ],
  tavern: [
    "The landlord pulls a brass plate from under the short leg of your table. “People ask. Nobody goes.”",
  ],
  scholar: [
    "The scholar takes a brass plate out of a book, where it was keeping the place. “I always meant to go.”",
  ],
} as const;
