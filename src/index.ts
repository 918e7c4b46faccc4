/** The library. Whatever is exported here is promised for ever. */
export {
  armour,
  dungeon,
  galaxy,
  mine,
  names,
  readLayouts,
  ship,
  sky,
  system,
  town,
  weapons,
} from "./library/generators.ts";
export type * from "./library/options.ts";
export type * from "./library/records.ts";
