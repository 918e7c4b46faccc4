/** What salvagers of every people say that the sky does to wrecks. */
import type { Aspect, Mood } from "./aspects.ts";

export const OMEN_NAMES: Readonly<Record<Aspect, readonly string[]>> = {
  alignment: ["the Muster", "the Long Knock", "the Roll Call"],
  meeting: ["the Knocking", "the Two Lamps", "the Whispering", "the Dead Men's Tryst"],
  perihelion: ["the Thaw", "the Fever", "the Warm Hull", "the Quickening"],
  backing: ["the Backwash", "the Returning", "the Second Watch"],
  hiding: ["the Snuffing", "the Blindfold", "the White Sleep"],
  opposition: ["the Slack Tide", "the Long Shadow", "the Stalemate"],
  entering: ["the Hush", "the Lull", "the Shut Door", "the Settling"],
  turning: ["the Dead Calm", "the Curfew", "the Lullaby"],
};

/** Each follows an event's title and a comma. */
export const OMEN_SIGNS: Readonly<Record<Mood, readonly string[]>> = {
  stirred: [
    "and the wrecks are knocking",
    "and lights move in dead hulls",
    "and cold engines turn over",
    "and the beacons stammer",
    "and sealed holds come unlatched",
    "and nothing aboard can sleep",
    "and dead ships answer hails",
    "and the frost runs off the wrecks",
  ],
  quiet: [
    "and the wrecks lie still",
    "and the dead sleep sound",
    "and the beacons slow",
    "and frost thickens in the hulls",
    "and the hulks stop creaking",
    "and dust settles on every deck",
    "and the sentries nod",
    "and nothing aboard keeps watch",
  ],
};
