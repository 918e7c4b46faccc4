import { expect, setDefaultTimeout, test } from "bun:test";
import { HULLS } from "../../../src/content/hulls.ts";
import { ROOMS } from "../../../src/content/rooms.ts";
import { STONEWORK } from "../../../src/content/tiles/stonework.ts";
import { TILES } from "../../../src/content/tiles.ts";
import { cellsOf, EIGHT_WAYS, FOUR_WAYS, plus } from "../../../src/core/geometry.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { kindAt, tileAt } from "../../../src/world/derelict/deck.ts";
import { generateDerelict, tipOffDerelict } from "../../../src/world/derelict/generate.ts";
import { identifyWreck } from "../../../src/world/derelict/identity.ts";
import { breaking, everyCell, roomAt, roomOf, wrecks } from "./wrecks.ts";

setDefaultTimeout(60_000);

const DOORS = ["door", "open-door"];
const isWalkable = (deck, { x, y }) => tileAt(deck, x, y).walkable;
const walkableBeside = (deck, cell) =>
  FOUR_WAYS.map((way) => plus(cell, way)).filter((next) => isWalkable(deck, next));

test("tile codes are distinct characters that saves and fixtures leave free", () => {
  const codes = Object.values(TILES).map(({ code }) => code);
  expect(new Set(codes).size).toBe(codes.length);
  expect(codes.filter((code) => !/^[ -~]$/.test(code) || /[@1-9"\\]/.test(code))).toEqual([]);
});

test("all floor, loot, monsters and terminals can be reached from the airlock, four ways", () => {
  const holds = (wreck) => {
    const { deck, airlock, items, monsters, logs } = wreck;
    const isOpen = (x, y) => tileAt(deck, x, y).walkable;
    const steps = new DistanceMap(deck, airlock, { ways: FOUR_WAYS, isOpen });
    const floor = everyCell(wreck).filter((cell) => isWalkable(deck, cell));
    return (
      [...floor, ...items, ...monsters].every((cell) => steps.at(cell) < Infinity) &&
      logs.every((log) => kindAt(deck, log.x, log.y) === "log-terminal") &&
      logs.every((log) => walkableBeside(deck, log).length > 0)
    );
  };
  expect(breaking(holds)).toEqual([]);
});

test("only the airlock touches space, and every door has clear floor on both sides", () => {
  const holds = (wreck) =>
    everyCell(wreck).every((cell) => {
      const { deck } = wreck;
      const kind = kindAt(deck, cell.x, cell.y);
      if (!TILES[kind].walkable || kind === "airlock") return true;
      if (DOORS.includes(kind)) {
        const [a, b, more] = walkableBeside(deck, cell);
        if (!b || more || (a.x !== b.x && a.y !== b.y)) return false;
      }
      return EIGHT_WAYS.every(({ x, y }) => kindAt(deck, cell.x + x, cell.y + y) !== "space");
    });
  expect(breaking(holds)).toEqual([]);
});

test("the one airlock is entered from one cell, in the lock chamber", () => {
  const holds = (wreck) => {
    const { deck, airlock } = wreck;
    const beside = walkableBeside(deck, airlock);
    return (
      deck.rows.join("").split(TILES.airlock.code).length === 2 &&
      kindAt(deck, airlock.x, airlock.y) === "airlock" &&
      beside.length === 1 &&
      roomAt(wreck, beside[0]).kind === "airlock"
    );
  };
  expect(breaking(holds)).toEqual([]);
});

test("the reactor is astern and the bridge in the nose, with a spine on the line between", () => {
  const holds = (wreck) => {
    const [engines, bridge] = [roomOf(wreck, "engine-room"), roomOf(wreck, "bridge")];
    const keel = bridge.y + Math.floor(bridge.height / 2);
    const line = cellsOf({ x: engines.x, y: keel, width: bridge.x - engines.x, height: 1 });
    return (
      wreck.rooms.every((room) => room.x >= engines.x) &&
      wreck.rooms.every((room) => room.x + room.width <= bridge.x + bridge.width) &&
      cellsOf(engines).some(({ x, y }) => kindAt(wreck.deck, x, y) === "reactor") &&
      line.every(({ x, y }) => !["wall", "space"].includes(kindAt(wreck.deck, x, y))) &&
      line.some((cell) => roomAt(wreck, cell)?.kind === "corridor")
    );
  };
  expect(breaking(holds)).toEqual([]);
});

test("rooms never overlap, and there are more doors than it takes to join them", () => {
  const holds = ({ rooms, deck }) => {
    const cells = rooms.flatMap(cellsOf).map(({ x, y }) => y * deck.width + x);
    const doors = deck.rows.join("").replace(/[^+']/g, "").length;
    return new Set(cells).size === cells.length && doors > rooms.length;
  };
  expect(breaking(holds)).toEqual([]);
});

test("every hull comes in many sizes, and every kind of room and tile turns up", () => {
  for (const kind of Object.keys(HULLS)) {
    const ofKind = wrecks().filter(({ hull }) => hull === kind);
    expect(new Set(ofKind.map(({ deck }) => `${deck.width}x${deck.height}`)).size).toBeGreaterThan(
      7,
    );
  }
  const kinds = new Set(wrecks().flatMap(({ rooms }) => rooms.map(({ kind }) => kind)));
  expect([...kinds].sort()).toEqual(Object.keys(ROOMS).sort());
  const codes = new Set(wrecks(300).flatMap(({ deck }) => [...new Set(deck.rows.join(""))]));
  const shipboard = Object.keys(TILES).filter((kind) => !(kind in STONEWORK));
  expect(shipboard.filter((kind) => !codes.has(TILES[kind].code))).toEqual([]);
  expect(new Set(wrecks().map(({ deck }) => deck.rows.join())).size).toBe(1000);
  expect(breaking(({ deck }) => deck.width <= 135 && deck.height <= 49)).toEqual([]);
});

test("the first tip-off is quiet and fits the view, and later ones cover every danger", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { danger, deck } = tipOffDerelict(String(seed), 1);
    expect(danger).toBe(1);
    expect(deck.width).toBeLessThanOrEqual(92);
    expect(deck.height).toBeLessThanOrEqual(37);
  }
  const dangers = Array.from({ length: 40 }, (_, index) => tipOffDerelict("7", index + 1).danger);
  expect(dangers.slice(0, 5)).toEqual([1, 1, 2, 2, 3]);
  expect(new Set(dangers.slice(5)).size).toBe(5);
});

test("a seed and a path always make the same wreck, which survives JSON and matches its beacon", () => {
  const options = { people: "cant", danger: 4 };
  const wreck = generateDerelict("1312", "system/3/wreck/2", options);
  expect(generateDerelict("1312", "system/3/wreck/2", options)).toEqual(wreck);
  expect(JSON.parse(JSON.stringify(wreck))).toEqual(wreck);
  expect(generateDerelict("1312", "system/3/wreck/3", options).deck).not.toEqual(wreck.deck);
  const { name, hull } = identifyWreck("1312", "system/3/wreck/2", options);
  expect(wreck).toMatchObject({ name, hull, ...options });
});
