import { describe, expect, test } from "bun:test";
import { GROUNDS } from "../../../src/content/terrains.ts";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { positionOf } from "../../../src/world/space/positions.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";
import { areDistinct } from "../../tallies.ts";
import { expectAll, GALAXIES, isNear, isWithin, PLACES, SYSTEMS } from "./universes.ts";

const KM_PER_AU = 1.495978707e8;
const EARTHS_PER_SUN = 332_946;

const ofType = (type, places = PLACES) => places.filter((place) => place.type === type);
const ofKind = (kind) => SYSTEMS.filter((system) => system.kind === kind);
const citiesOf = ({ places }) => places.filter(({ city }) => city);
const stationsOf = ({ places }) => ofType("station", places);
const headcount = ({ places }) => places.reduce((sum, { population }) => sum + population, 0);
const nearest = ({ orbit, widthAu = 0 }) =>
  orbit.semiMajorAxisAu * (1 - orbit.eccentricity) - widthAu / 2;
const furthest = ({ orbit, widthAu = 0 }) =>
  orbit.semiMajorAxisAu * (1 + orbit.eccentricity) + widthAu / 2;
const keepApart = (places) =>
  places.slice(1).every((next, at) => nearest(next) > furthest(places[at]));
const rungsOf = ({ places }) => places.filter(({ type }) => type === "planet" || type === "belt");

describe("orbits", () => {
  test("a star's class, light, size and heat agree", () => {
    const floors = { M: 2400, K: 3900, G: 5300, F: 6000, A: 7300 };
    expectAll(SYSTEMS, ({ star }) => {
      const letter = Object.keys(floors).findLast((name) => star.temperatureK >= floors[name]);
      const light = star.radiusSolar ** 2 * (star.temperatureK / 5772) ** 4;
      return (
        RegExp(`^${letter}\\d$`).test(star.spectralClass) && isNear(light, star.luminositySolar)
      );
    });
  });

  test("every period follows Kepler's third law", () => {
    expectAll(PLACES, ({ orbit, parent, system }) => {
      const suns = parent
        ? placeIn(system, parent).world.massEarth / EARTHS_PER_SUN
        : system.star.massSolar;
      return isNear((orbit.periodDays / 365.256) ** 2, orbit.semiMajorAxisAu ** 3 / suns);
    });
  });

  test("none cross, and the edge is the outermost", () => {
    expectAll(SYSTEMS, (system) => keepApart(rungsOf(system)));
    expectAll(SYSTEMS, (system) => rungsOf(system).at(-1).id === system.edge);
    expectAll(ofType("planet"), ({ id, system }) =>
      keepApart(system.places.filter(({ parent }) => parent === id)),
    );
  });

  test("moons keep well inside the Hill sphere and outside the Roche limit", () => {
    expectAll(ofType("moon"), (moon) => {
      const planet = placeIn(moon.system, moon.parent);
      const suns = planet.world.massEarth / EARTHS_PER_SUN;
      const hill = nearest(planet) * Math.cbrt(suns / (3 * moon.system.star.massSolar));
      const heavier = planet.world.massEarth / moon.world.massEarth;
      const roche = (2.44 * moon.world.radiusKm * Math.cbrt(heavier)) / KM_PER_AU;
      return furthest(moon) < hill / 3 && nearest(moon) > roche * 1.4 && heavier > 50;
    });
  });

  test("every system has one belt to mine, wholly past the frost line", () => {
    expectAll(SYSTEMS, ({ places }) => ofType("belt", places).length === 1);
    expectAll(ofType("belt"), (belt) => nearest(belt) > belt.system.frostLineAu);
  });

  test.each([0, 77.7, 1_000_000])("a station is 60° from its planet on day %d", (day) => {
    expectAll(ofType("station"), (station) => {
      const { system, lagrange } = station;
      const planet = positionOf(system, placeIn(system, lagrange.of), day);
      const here = positionOf(system, station, day);
      const sine = planet.x * here.y - planet.y * here.x;
      const lead = Math.atan2(sine, planet.x * here.x + planet.y * here.y);
      const isEquilateral = isNear(distanceBetween(planet, here), Math.hypot(planet.x, planet.y));
      return isEquilateral && isNear(lead, lagrange.point === "L4" ? Math.PI / 3 : -Math.PI / 3);
    });
  });
});

describe("what the galaxy says of a system", () => {
  test("fuel is sold just where someone lives", () => {
    expectAll(SYSTEMS, (system) => system.sellsFuel === headcount(system) > 0);
  });

  test("its holders and its settlers live there, and no one else", () => {
    expectAll(SYSTEMS, ({ places, people, settlers, sellsFuel }) => {
      const found = new Set(places.flatMap((place) => place.people ?? []));
      const promised = sellsFuel ? [people, settlers].filter(Boolean) : [];
      return found.size === promised.length && promised.every((each) => found.has(each));
    });
  });

  test("a seat has its people's homeworld, fit to live on, and busy stations", () => {
    const terrains = { qaari: "desert", cant: "forge", "high-house": "ocean", drift: "barren" };
    expectAll(ofKind("seat"), (system) => {
      const { type, world, survey, population } = placeIn(system, system.capital);
      const isTheirs = type === "planet" && world.terrain === terrains[system.people];
      const isMild = isWithin(survey.temperatureC, 5, 45) && isWithin(survey.gravityG, 0.75, 1.25);
      return (
        isTheirs && isMild && /breathable/.test(survey.air) && !world.isLocked && population > 1e9
      );
    });
    expectAll(ofKind("seat"), (system) => stationsOf(system).length >= 3);
  });

  test("a settled system has a capital, another town, and a station or two", () => {
    expectAll(ofKind("settled"), (system) => system.capital && citiesOf(system).length >= 2);
    expectAll(ofKind("settled"), (system) => isWithin(stationsOf(system).length, 1, 2));
  });

  test("a frontier has one small town or one outpost of its holders", () => {
    expectAll(ofKind("frontier"), (system) => {
      const theirs = system.places.filter(({ people }) => people === system.people);
      return theirs.length === 1 && headcount(system) < 100_000;
    });
  });

  test("a desolate system is dead rock and ice, most often round a red dwarf", () => {
    const desolate = ofKind("desolate");
    const isDead = ({ world, survey }) =>
      !world || (["barren", "ice"].includes(world.terrain) && !/breathable/.test(survey.air));
    expectAll(desolate, (system) => headcount(system) === 0 && system.places.every(isDead));
    const red = desolate.filter(({ star }) => star.description === "red dwarf");
    expect(red.length).toBeGreaterThan(desolate.length / 2);
  });

  test("a rubble field has few planets, mining stations, and the widest of belts", () => {
    expectAll(ofKind("rubble-field"), ({ places }) => ofType("planet", places).length <= 3);
    expectAll(ofKind("rubble-field"), (system) => stationsOf(system).length === 2);
    expectAll(ofType("belt"), ({ widthAu, orbit, system }) => {
      const isWide = widthAu / orbit.semiMajorAxisAu > 0.3;
      return isWide === (system.kind === "rubble-field");
    });
  });

  test("a graveyard has few people", () => {
    expectAll(ofKind("graveyard"), (system) => headcount(system) <= 300);
  });
});

describe("places", () => {
  test("ids are short and safe in a shell, and no id or name comes twice", () => {
    expectAll(PLACES, ({ id }) => /^(belt|p\d\d?([a-d]|-l[45])?)$/.test(id));
    expectAll(PLACES, ({ name }) => /^[A-Z][A-Za-z' -]{1,17}$/.test(name));
    expectAll(SYSTEMS, ({ places }) => areDistinct(places.map(({ id }) => id)));
    expectAll(SYSTEMS, ({ name, places }) =>
      areDistinct([name, ...places.flatMap((place) => [place.name, place.city])].filter(Boolean)),
    );
  });

  test("every peopled world has ground and a city, and the capital is its holders' largest", () => {
    expectAll(PLACES, ({ population, people }) => population > 0 === (people !== null));
    expectAll(PLACES, ({ city, people, world }) => Boolean(city) === Boolean(people && world));
    expectAll(citiesOf({ places: PLACES }), ({ id, world, population, system }) => {
      const capital = placeIn(system, system.capital);
      const isInRank = id === capital.id || population < capital.population;
      return (
        world.terrain in GROUNDS &&
        population >= 1500 &&
        isInRank &&
        capital.people === system.people
      );
    });
  });

  test("a galaxy has cities on all six terrains, and moons have them too", () => {
    const terrainsOf = (cities) => new Set(cities.map(({ world }) => world.terrain));
    expectAll(GALAXIES.slice(0, 20), ({ seed, systems }) => {
      const cities = systems.flatMap(({ n }) => citiesOf(systemOf(seed, n)));
      return terrainsOf(cities).size === 6 && ofType("moon", cities).length > 0;
    });
    expect(terrainsOf(citiesOf({ places: ofType("moon") })).size).toBe(6);
  });

  test("a system made again is the same, and one that isn't there is refused", () => {
    expect(systemOf("0", 1)).not.toBe(SYSTEMS[0]);
    expect(systemOf("0", 1)).toEqual(SYSTEMS[0]);
    expect(() => systemOf("0", 101)).toThrow("no system 101");
  });
});
