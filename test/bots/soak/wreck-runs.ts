export const WRECK_RUNS = {};
