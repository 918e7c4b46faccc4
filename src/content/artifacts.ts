import { tableOf } from "../core/tables.ts";

/** What an artifact looks like to someone who doesn't know what it is. */
interface ArtifactEntry {
  name: string;
  about: string;
  grams: number;
}

// biome-ignore format: each entry reads best as two lines
export const ARTIFACTS = tableOf<ArtifactEntry>()({
  "glass-psalter": { name: "glass psalter", grams: 1400,
    about: "Every page is clear. The words appear only when it is shut." },
  "brass-astrolabe": { name: "brass astrolabe", grams: 1100,
    about: "Set for a sky with one planet too many." },
  "sealed-urn": { name: "sealed urn", grams: 2600,
    about: "Something inside it is still settling." },
  "bone-flute": { name: "bone flute", grams: 200,
    about: "The holes are spaced for a longer hand than yours." },
  "iron-seed": { name: "iron seed", grams: 900,
    about: "Warm on one side, always the side towards the star." },
  "porcelain-mask": { name: "porcelain mask", grams: 500,
    about: "Painted on the inside." },
  "knotted-chart": { name: "knotted chart", grams: 300,
    about: "Lanes in red cord, stars in shell. One cord runs off the edge." },
  "black-mirror": { name: "black mirror", grams: 1800,
    about: "Shows the room a moment late." },
  "tongueless-bell": { name: "tongueless bell", grams: 3200,
    about: "The dust on it jumps, about once an hour." },
  "amber-key": { name: "amber key", grams: 150,
    about: "A smaller key is trapped in it." },
  "clockwork-moth": { name: "clockwork moth", grams: 100,
    about: "Turns in your palm to face your lamp." },
  "water-clock": { name: "water clock", grams: 2200,
    about: "Dry for centuries, and keeping good time." },
});

export type ArtifactKind = keyof typeof ARTIFACTS;
