export const PURSE_RUNS = {};
