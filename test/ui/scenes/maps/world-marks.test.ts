import { expect, test } from "bun:test";
import { beaconsInSystem } from "../../../../src/game/voyage/wrecks.ts";
import {
  FESTIVAL_MARKS,
  OMEN_MARKS,
  RUIN_MARKS,
} from "../../../../src/ui/scenes/maps/world-marks.ts";
import { ruinsIn } from "../../../../src/world/ruin/sites.ts";
import { observancesIn } from "../../../../src/world/sky/observances.ts";
import { omensIn } from "../../../../src/world/sky/omens.ts";
import { systemOf } from "../../../../src/world/space/system.ts";
import { pilot } from "./rig.ts";

const SEED = "1312";
const home = systemOf(SEED, pilot(SEED).whereabouts.system);

test("a festival is marked from afar only if you have that system's almanac", () => {
  const festival = observancesIn(home, 0, 100).find(({ kind }) => kind === "festival");
  const voyage = pilot(SEED, { system: home.n + 1, day: festival.firstDay });
  expect(FESTIVAL_MARKS.read(voyage)({ system: home.n })).toBeUndefined();
  voyage.almanacs.systems.push(home.n);
  const text = FESTIVAL_MARKS.read(voyage)({ system: home.n, place: festival.place });
  expect(text).toEndWith(`a festival, through day\u00a0${festival.lastDay}`);
});

test("an omen is marked where it lies over a wreck, and nowhere else", () => {
  const voyage = { ...pilot(SEED), boardings: [{}] };
  const cases = omensIn(home, 20, 200).flatMap(({ name, places, firstDay }) =>
    places.map((place) => {
      Object.assign(voyage.whereabouts, { place, departed: firstDay, arrived: firstDay });
      voyage.day = firstDay;
      const hasWreck = beaconsInSystem(voyage).some((beacon) => beacon.place === place);
      const text = OMEN_MARKS.read(voyage)({ system: home.n, place });
      expect(text).toEqual(hasWreck ? expect.stringContaining(name) : undefined);
      return hasWreck;
    }),
  );
  expect(new Set(cases).size).toBe(2);
});

test("ruins are marked on the system map alone", () => {
  const textFor = RUIN_MARKS.read(pilot(SEED));
  const [ruin] = ruinsIn(home);
  expect(textFor(ruin)).toStartWith(ruin.name);
  expect(textFor({ system: home.n })).toBeUndefined();
});
