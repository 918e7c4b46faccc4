export const KEEPER_RUNS = {};
