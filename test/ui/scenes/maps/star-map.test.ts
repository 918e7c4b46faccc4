import { describe, expect, test } from "bun:test";
import { FOUR_WAYS } from "../../../../src/core/geometry.ts";
import { chartedSystems, planJump, towOffer } from "../../../../src/game/voyage/chart.ts";
import { openStarMap } from "../../../../src/ui/scenes/maps/open.ts";
import { nearestThatWay } from "../../../../src/ui/scenes/maps/steering.ts";
import { duration } from "../../../../src/ui/words/time.ts";
import { galaxyOf } from "../../../../src/world/space/galaxy.ts";
import { neighboursOf, routeBetween } from "../../../../src/world/space/routes.ts";
import { open, pilot } from "./rig.ts";

const SEED = "1312";
const galaxy = galaxyOf(SEED);
const everywhere = galaxy.systems.map(({ n }) => n);
const site = (n) => galaxy.systems[n - 1];
const SMALL = { width: 80, height: 24 };
const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };

const panelOf = (map) => map.prose(92);
const isChosen = (map, { name }) => map.rows()[1].slice(92).trim() === name.toUpperCase();

/** Steers to a system as a player would, by whichever arrow points most nearly at it. */
function steer(map, voyage, target) {
  const charted = chartedSystems(voyage);
  const choices = galaxy.systems.filter(({ n, kind }) => charted.has(n) || kind === "seat");
  let at = site(voyage.whereabouts.system);
  for (let presses = 0; at !== target && presses < choices.length; presses++) {
    const toward = ([, [x, y]]) => (target.x - at.x) * x + (target.y - at.y) * y;
    const [key, [x, y]] = Object.entries(ARROWS).sort((a, b) => toward(b) - toward(a))[0];
    map.press(key);
    at = nearestThatWay(choices, at, { x, y });
  }
}

/** The map with a neighbour of this sort chosen, from some system that has one. */
function besideOne(isWanted, { isVisited, fuel }) {
  const to = galaxy.systems.find((each) => each.kind !== "seat" && isWanted(each));
  const [from] = neighboursOf(galaxy, to.n);
  const voyage = pilot(SEED, { system: from, fuel });
  voyage.visited = isVisited ? [from, to.n] : [from];
  const map = open(openStarMap, voyage);
  steer(map, voyage, to);
  expect(isChosen(map, to)).toBe(true);
  return { map, voyage, to };
}

describe("choosing", () => {
  test("the arrows reach every system from every other, however few are charted", () => {
    for (let seed = 0; seed < 12; seed++) {
      const sites = galaxyOf(String(seed)).systems.filter(({ n }) => n % (1 + (seed % 6)) === 0);
      const next = new Map(
        sites.map((from) => [
          from,
          FOUR_WAYS.flatMap((way) => nearestThatWay(sites, from, way) ?? []),
        ]),
      );
      for (const start of sites) {
        const reached = new Set([start]);
        for (const from of reached) for (const to of next.get(from)) reached.add(to);
        expect(reached.size).toBe(sites.length);
      }
    }
  });

  test("tab goes once round the lanes from here, and shift+tab goes back", () => {
    const voyage = pilot(SEED);
    const neighbours = neighboursOf(galaxy, voyage.whereabouts.system).map(site);
    const map = open(openStarMap, voyage);
    const chosen = (key) => {
      map.press(key);
      return neighbours.find((each) => isChosen(map, each));
    };
    const round = neighbours.map(() => chosen("tab"));
    expect(new Set(round)).toEqual(new Set(neighbours));
    expect(chosen("tab")).toBe(round[0]);
    expect(chosen("shift+tab")).toBe(round.at(-1));
  });

  test("the view follows the choice to every system, and cuts nothing short", () => {
    const voyage = pilot(SEED, { visited: everywhere, debt: 1200 });
    for (const target of galaxy.systems) {
      const map = open(openStarMap, voyage, SMALL);
      steer(map, voyage, target);
      expect(map.prose(0, 54)).toMatch(/\[.\]/);
      expect(map.prose(0, 54).toUpperCase()).toContain(target.name.toUpperCase());
      expect(map.prose(54)).toContain("Debt 1,200");
      expect(map.screen()).not.toContain("…");
    }
  });
});

describe("what it tells", () => {
  test("only charted systems and the four seats are named", () => {
    const voyage = pilot(SEED);
    const charted = chartedSystems(voyage);
    const screen = open(openStarMap, voyage, { width: 260, height: 100 }).screen();
    for (const { n, name, kind } of galaxy.systems) {
      const label = new RegExp(`\\b${kind === "seat" ? name.toUpperCase() : name}\\b`);
      expect([name, label.test(screen)]).toEqual([name, charted.has(n) || kind === "seat"]);
    }
  });

  test("what is in a system stays hidden until you have been", () => {
    const isDead = ({ kind }) => kind === "desolate";
    const before = panelOf(besideOne(isDead, { isVisited: false }).map);
    expect(before).toContain("Sells fuel unknown");
    expect(before).not.toContain("Desolate");
    const after = panelOf(besideOne(isDead, { isVisited: true }).map);
    expect(after).toContain("Sells fuel no");
    expect(after).toContain("Desolate");
  });

  test("a far seat can be chosen, but there is no way there yet", () => {
    const voyage = pilot(SEED);
    const map = open(openStarMap, voyage);
    steer(map, voyage, site(galaxy.seats.cant));
    map.press("enter");
    expect(panelOf(map)).toContain("No charted way there.");
    expect(map.commands).toEqual([]);
  });
});

describe("jumping", () => {
  const jumpsAway = (voyage, jumps) =>
    galaxy.systems.find(
      ({ n }) => routeBetween(galaxy, voyage.whereabouts.system, n).systems.length === jumps,
    );

  test("enter makes every jump of the route, for the days and fuel shown", () => {
    const voyage = pilot(SEED, { visited: everywhere });
    const to = jumpsAway(voyage, 3);
    const map = open(openStarMap, voyage);
    steer(map, voyage, to);
    const { days } = planJump(voyage, to.n).route;
    expect(panelOf(map)).toContain(`3 jumps ${duration(days)} Burns 3 of your 4`);
    map.repeat("enter");
    expect(map.commands).toEqual([]);
    map.press("enter");
    expect([voyage.whereabouts.system, voyage.ship.fuel]).toEqual([to.n, 1]);
  });

  test("a route longer than the tank says by how much", () => {
    const voyage = pilot(SEED, { visited: everywhere });
    const map = open(openStarMap, voyage);
    steer(map, voyage, jumpsAway(voyage, 6));
    map.press("enter");
    expect(panelOf(map)).toContain("Fuel is 2 jumps short.");
    expect(map.commands).toEqual([]);
  });

  test("it asks before stranding you, and staying is the first choice", () => {
    const { map, to } = besideOne(({ sellsFuel }) => !sellsFuel, { isVisited: true, fuel: 1 });
    map.press("enter");
    expect(map.screen()).toContain("Nobody there sells fuel");
    map.press("enter");
    expect(map.commands).toEqual([]);
    map.press("enter", "y");
    expect(map.commands).toEqual([{ type: "jump", system: to.n }]);
  });

  test.each([true, false])("the warning doesn't give away whether fuel is sold (%p)", (sold) => {
    const { map } = besideOne(({ sellsFuel }) => sellsFuel === sold, { isVisited: false, fuel: 1 });
    expect(panelOf(map)).toContain("This empties the tank.");
    map.press("enter");
    expect(map.screen()).toContain("You don't know whether anyone there sells fuel.");
  });

  test("it doesn't ask when you know that fuel is waiting", () => {
    const { map, to } = besideOne(({ sellsFuel }) => sellsFuel, { isVisited: true, fuel: 1 });
    map.press("enter");
    expect(map.commands).toEqual([{ type: "jump", system: to.n }]);
  });
});

describe("tows", () => {
  const dry = galaxy.systems.find(({ sellsFuel }) => !sellsFuel).n;

  test("stranded, you are told so, and quoted the days, the cost and the debt", () => {
    const voyage = pilot(SEED, { system: dry, fuel: 0, credits: 100 });
    const { site: to, days, cost } = towOffer(voyage);
    const map = open(openStarMap, voyage, SMALL);
    expect(map.prose(54)).toMatch(/STRANDED.*no one here sells fuel\. t call a tow/);
    map.press("t");
    const question = map.prose(13, 67);
    expect(question).toContain(`in ${duration(days)}`);
    expect(question).toContain(
      `costs ${cost} credits, and you have 100. You would owe ${cost - 100}.`,
    );
    map.press("y");
    expect([voyage.whereabouts.system, voyage.debt]).toEqual([to.n, cost - 100]);
  });

  test("with fuel in the tank there is none", () => {
    const map = open(openStarMap, pilot(SEED, { system: dry, fuel: 1 }));
    const before = map.screen();
    map.press("t");
    expect(map.screen()).toBe(before);
    expect(map.hints()).not.toContain("tow");
  });
});
