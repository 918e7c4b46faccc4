/** The code for whole saves, which brings in most of the game. Listing them needs none of it. */
export const wholeSaves = {
  loading: (): typeof import("./loading.ts") => require("./loading.ts"),
  opening: (): typeof import("./open-save.ts") => require("./open-save.ts"),
  summary: (): typeof import("./summary.ts") => require("./summary.ts"),
};
