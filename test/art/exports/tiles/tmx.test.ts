import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { TooLargeError } from "../../../../src/art/exports/subject.ts";
import { tmxOf } from "../../../../src/art/exports/tmx.ts";
import { uvttOf } from "../../../../src/art/exports/uvtt.ts";
import { cellsOf } from "../../../../src/core/geometry.ts";
import { tileAt } from "../../../../src/world/derelict/deck.ts";
import { testWith } from "../../../e2e/tools.ts";
import { OPTIONS, SUBJECTS } from "../subjects.ts";

const SLOW = 60_000;
const folder = mkdtempSync(join(tmpdir(), "orrery-tmx-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs one of Tiled's programs on a map, and gives the file that it writes. */
function through(command, tmx, output) {
  const [source, target] = [join(folder, "map.tmx"), join(folder, output)];
  writeFileSync(source, tmx);
  const home = { HOME: folder, XDG_RUNTIME_DIR: folder };
  const env = { PATH: process.env.PATH, QT_QPA_PLATFORM: "offscreen", ...home };
  expect(Bun.spawnSync([...command, source, target], { env }).exitCode).toBe(0);
  return readFileSync(target);
}

const readByTiled = (tmx) =>
  JSON.parse(through(["tiled", "--export-map", "json"], tmx, "map.json"));
const propertiesOf = ({ properties }) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));
const layerNames = (tmx) =>
  [...tmx.matchAll(/<objectgroup [^>]*name="([^"]*)"/g)].map(([, name]) => name);

testWith("tmxrasterizer").each(["ship", "town", "dungeon", "mine"])(
  "Tiled draws a %s as a tabletop does",
  (kind) => {
    const subject = SUBJECTS[kind]("2");
    const options = { ...OPTIONS, cellSize: 8, isForPlayers: true };
    const tmx = tmxOf(subject, options);
    const hidden = layerNames(tmx)
      .filter((name) => name !== "people")
      .flatMap((name) => ["--hide-layer", name]);
    const tiled = decode(through(["tmxrasterizer", ...hidden], tmx, "map.png"));
    const own = decode(Buffer.from(JSON.parse(uvttOf(subject, options)).image, "base64"));
    expect([tiled.width, tiled.height]).toEqual([own.width, own.height]);
    let different = 0;
    for (let at = 0; at < own.width * own.height; at++) {
      if (tiled.data[at * tiled.channels + 1] !== own.data[at * own.channels + 1]) different++;
    }
    // People are scaled before they are laid on the ground in one, and after in the other.
    expect(different).toBeLessThanOrEqual((subject.town?.residents.length ?? 0) * 8 * 8);
  },
  SLOW,
);

testWith("tiled")(
  "Tiled reads a ship's terrain, objects and caption",
  () => {
    const subject = SUBJECTS.ship("1");
    const { deck, monsters, items, rooms, name } = subject.derelict;
    const caption = `seed <b> & "c" ]]> 'é'`;
    const map = readByTiled(
      tmxOf(subject, { ...OPTIONS, cellSize: 10, caption: `${caption}\0\u202e` }),
    );
    expect(propertiesOf(map)).toMatchObject({ name, source: `${caption}␀?` });

    const layers = Object.fromEntries(map.layers.map((layer) => [layer.name, layer]));
    const tiles = new Map(map.tilesets[0].tiles.map((tile) => [tile.id + 1, tile]));
    const terrain = cellsOf({ x: 0, y: 0, ...deck }).map(({ x, y }) => tileAt(deck, x, y));
    expect(layers.terrain.data.map((gid) => propertiesOf(tiles.get(gid)))).toEqual(
      terrain.map((tile) => ({ name: tile.name, walkable: tile.walkable })),
    );
    expect(
      layers.monsters.objects.map(({ type, x, y }) => ({ kind: type, x: x / 10, y: y / 10 - 1 })),
    ).toEqual(monsters);
    expect(layers.items.objects).toHaveLength(items.length);
    expect(layers.rooms.objects.map(({ type, width }) => [type, width / 10])).toEqual(
      rooms.map(({ kind, width }) => [kind, width]),
    );
  },
  SLOW,
);

test.each([
  ["ship", ["rooms", "entrances"], ["logs", "items", "monsters"]],
  ["dungeon", ["doors"], ["points", "secret-rooms"]],
  ["mine", ["rooms", "stairs"], ["items", "monsters"]],
])(
  "players aren't given a %s's secret layers",
  (kind, plain, secret) => {
    const subject = SUBJECTS[kind]("1");
    expect(layerNames(tmxOf(subject, OPTIONS))).toEqual([...plain, ...secret]);
    expect(layerNames(tmxOf(subject, { ...OPTIONS, isForPlayers: true }))).toEqual(plain);
  },
  SLOW,
);

test("too large a map is refused", () => {
  expect(() => tmxOf(SUBJECTS.ship("1"), { ...OPTIONS, cellSize: 1000 })).toThrow(TooLargeError);
});
