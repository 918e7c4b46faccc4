export const MONKEY_RUNS = {};
