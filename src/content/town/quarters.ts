import type { Colour } from "../../core/colour.ts";
import { tableOf } from "../../core/tables.ts";

interface QuarterEntry {
  /** What sort of quarter it is, under its own name. */
  name: string;
  /** Stands for it on a map. */
  colour: Colour;
}

export const QUARTERS = tableOf<QuarterEntry>()({
  market: { name: "market", colour: 0xf0c878 },
  poor: { name: "poor quarter", colour: 0xb09078 },
  works: { name: "works", colour: 0xe07850 },
  rise: { name: "the rise", colour: 0xe8e0f0 },
  temple: { name: "temple quarter", colour: 0xc49cff },
  gardens: { name: "gardens", colour: 0x70d080 },
  homes: { name: "homes", colour: 0x88b0e0 },
});

export type QuarterKind = keyof typeof QUARTERS;
