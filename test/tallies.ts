/** Figures over many generated things. */
import { sumOf } from "../src/core/numbers.ts";

export const shareOf = (things, holds) => things.filter(holds).length / things.length;

export const mean = (things, amountOf) => sumOf(things, amountOf) / things.length;

export const areDistinct = (values) => new Set(values).size === values.length;

/** Each once, sorted as text. */
export const distinct = (values) => [...new Set(values)].sort();
