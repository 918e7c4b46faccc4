import { arrive } from "../../../src/game/flight/arrival.ts";
import { HANDS_OFF } from "../../../src/game/flight/controls.ts";
import { playFlight } from "../../../src/game/flight/play.ts";
import { newShip } from "../../../src/game/voyage/ship.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { localeOf } from "../../../src/world/space/locale.ts";
import { systemOf } from "../../../src/world/space/system.ts";

const SEED = "1312";

/** Every place in a galaxy that passes a test, with its system. */
export function placesWhere(isWanted, seed = SEED) {
  return galaxyOf(seed).systems.flatMap(({ n }) => {
    const system = systemOf(seed, n);
    return system.places
      .filter((place) => isWanted(place, system))
      .map((place) => ({ system, place }));
  });
}

const firsts = new Map();

/** The first place of a type, on day 0. */
export function localeOfType(type, beacons = []) {
  if (!firsts.has(type)) firsts.set(type, placesWhere((place) => place.type === type)[0]);
  const { system, place } = firsts.get(type);
  return localeOf(system, place, 0, beacons);
}

export function sortieAt(locale, workings = [], day = 0) {
  return { day, workings, ship: newShip(), flight: arrive(locale, workings, day) };
}

/** A craft at rest at the origin, facing right, with only these rocks of iron round it. */
export function inTheOpen(...rocks) {
  const lodes = rocks.map((rock, grain) => ({ size: "small", ore: "iron", grain, ...rock }));
  const locale = { ...localeOfType("belt"), lodes };
  const sortie = sortieAt(locale);
  const craft = Object.assign(sortie.flight.craft, { x: 0, y: 0, heading: 0 });
  const fly = (seconds, controls = {}) =>
    Array.from({ length: Math.round(seconds * 30) }, () =>
      playFlight(sortie, locale, { ...HANDS_OFF, ...controls }),
    ).flat();
  return { ...sortie, sortie, locale, craft, fly };
}
