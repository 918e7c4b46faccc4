/** What the generators may be asked for, by the command line or through the library. */
export const USUAL_COUNT = 20;
export const MAX_COUNT = 1_000_000_000;
export const MAX_INDEX = 0x1_0000_0000;
export const MAX_DAY = 1_000_000;
export const USUAL_DAYS = 120;
export const MAX_DAYS = 36_500;
