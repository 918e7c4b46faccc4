export const FILE_RUNS = {};
