/** The screens where most keys are pressed, and keys to press there over and over. */
import { TOURS } from "../e2e/screens/tours.ts";

const PACING = "left left left up up right right right down down";
const BROWSING = "down down down down up up up up";

/** Follows a tour as far as one of its stops. */
function at(stop: string, keys: string) {
  const isIt = ([name]) => name === stop;
  const tour = Object.values(TOURS).find(({ stops }) => stops.some(isIt));
  return { ...tour, stops: tour.stops.slice(0, tour.stops.findIndex(isIt) + 1), keys };
}

export const WORKOUTS = {
  flight: at("flight-throttle", "up left left down right right"),
  "system-map": at("system-map", BROWSING),
  "star-map": at("star-map", "tab"),
  almanac: at("almanac", "right right right down down left left up"),
  journal: at("journal-1", "tab down down"),
  inventory: at("inventory-lockers", BROWSING),
  board: at("board", BROWSING),
  manual: at("manual", "down down down pagedown"),
  ship: at("ship-first", "left right"),
  city: at("city", PACING),
  indoors: at("indoors", PACING),
  armourer: at("armourer-rack", BROWSING),
  wreck: at("wreck", ". x left right esc"),
  dungeon: at("dungeon", ". x left right esc"),
  mine: at("mine", PACING),
  vault: at("vault", PACING),
  downfall: at("downfall", PACING),
};
