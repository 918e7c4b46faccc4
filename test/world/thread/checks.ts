/** What must hold of any universe's thread. Each check gives its faults, in words. */

import { newShip, tankJumps } from "../../../src/game/voyage/ship.ts";
import { ruinAt } from "../../../src/world/ruin/sites.ts";
import { longitudesOf, spreadOf } from "../../../src/world/sky/longitudes.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";
import { finaleOf, foretell } from "../../../src/world/thread/finale.ts";
import { taleOf } from "../../../src/world/thread/tale.ts";
import { isInRange } from "../space/range.ts";

export function faultsInTale(seed, people) {
  const galaxy = galaxyOf(seed);
  const { maker, pieces } = taleOf(seed, people);
  const keepers = pieces.flatMap(({ keeper }) => keeper ?? []);
  const ruin = pieces.find(({ type }) => type === "ruin");
  const grave = pieces.find(({ type }) => type === "graveyard");
  const ruinSystem = systemOf(seed, ruin.system);
  const words = [
    maker.story,
    ...pieces.map(({ clue }) => clue),
    ...keepers.map(({ asks }) => asks),
  ];
  const holds = {
    "six different parts": new Set(pieces.map(({ part }) => part)).size === 6,
    "starts at home": pieces[0].system === galaxy.seats[people],
    "four ways": new Set(keepers.map(({ way }) => way)).size === 4,
    "keepers at their seats": pieces.every(
      ({ keeper, system }) => !keeper || galaxy.seats[keeper.people] === system,
    ),
    "a graveyard": galaxy.systems[grave.system - 1].kind === "graveyard",
    "a ruin": ruinAt(ruinSystem, placeIn(ruinSystem, ruin.place)) !== undefined,
    "stars of their signs": [ruin, grave].every(({ sky, system }) =>
      sky.sign.stars.includes(system),
    ),
    flyable: [...pieces, finaleOf(seed, people)].every(({ system }) =>
      isInRange(galaxy, galaxy.seats[people], system, tankJumps(newShip())),
    ),
    "no gaps in the words": !/[{}]|undefined/.test(words.join()),
  };
  return Object.keys(holds).filter((rule) => !holds[rule]);
}

/** Misses every alignment for some years, checking each against the bodies' positions. */
export function missEvery(seed, people, years) {
  const finale = finaleOf(seed, people);
  const system = systemOf(seed, finale.system);
  const seen = { count: 0, widened: 0, untrue: 0, longestGap: 0, widestDeg: 0 };
  for (let from = 0; from < years * 365; ) {
    const { day, toleranceDeg } = foretell(seed, finale, from);
    seen.count++;
    if (toleranceDeg > finale.toleranceDeg) seen.widened++;
    if (spreadOf(longitudesOf(system, finale.seenFrom, finale.bodies, day)) > toleranceDeg)
      seen.untrue++;
    seen.longestGap = Math.max(seen.longestGap, day - from);
    seen.widestDeg = Math.max(seen.widestDeg, toleranceDeg);
    from = Math.floor(day) + 1;
  }
  return seen;
}
