import { tableOf } from "../core/tables.ts";

interface KeepsakeEntry {
  name: string;
  about: string;
  grams: number;
}

/** What errands have you find and carry. */
export const KEEPSAKES = tableOf<KeepsakeEntry>()({
  relic: {
    name: "heirloom",
    about: "Worn smooth by other hands. Somebody has been a long time without it.",
    grams: 800,
  },
  parcel: {
    name: "sealed parcel",
    about: "The seal is whole, and had better stay so.",
    grams: 1000,
  },
  records: {
    name: "case of records",
    about: "Dull reading to anyone but whoever asked for it.",
    grams: 400,
  },
  piece: {
    name: "piece of the Great Orrery",
    about: "Its teeth are cut finer than any shop could cut them now.",
    grams: 600,
  },
});

export type KeepsakeKind = keyof typeof KEEPSAKES;
