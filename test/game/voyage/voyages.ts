/** Voyages brought to a given point, by the player's own commands where that is quick. */
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";

export const CAPTAIN = { name: "Tester", people: "drift", ship: "Tin Heron" };

export function flying(seed = "1312") {
  const voyage = newVoyage(seed, CAPTAIN);
  playVoyage(voyage, { type: "sit" });
  return voyage;
}

/** Sets the craft down at a point of the local map, without flying there. */
export function placeCraft({ flight }, { x, y }, speed = 0) {
  Object.assign(flight.craft, { x, y, velocity: { x: speed, y: 0 } });
}

/** Travels to the first place in this system that fits. */
export function goTo(voyage, fits) {
  const place = surroundingsOf(voyage).system.places.find(fits);
  playVoyage(voyage, { type: "travel", place: place.id });
  return place;
}

export function landOn(voyage, fits) {
  goTo(voyage, fits);
  placeCraft(voyage, { x: 0, y: 0 });
  return playVoyage(voyage, { type: "land" });
}

export function docked(seed = "1312") {
  const voyage = flying(seed);
  landOn(voyage, (place) => place.type === "station");
  return voyage;
}

/** Plays a command that must be refused and change nothing, and gives the reason. */
export function refusalOf(voyage, command) {
  const before = JSON.stringify(voyage);
  const [event] = playVoyage(voyage, command);
  if (JSON.stringify(voyage) !== before) throw new Error(`${command.type} changed the voyage`);
  return event.reason;
}
