/** Nothing is told by colour alone: on one map, things that act differently look different. */
import { describe, expect, test } from "bun:test";
import { FALLEN_GLYPH, SURVIVOR_GLYPH } from "../../../src/art/crawl/figures.ts";
import { SYSTEM_MARKS, UNCHARTED_MARK, UNVISITED_MARK } from "../../../src/art/maps/marks.ts";
import { SOUND } from "../../../src/art/vault/figures.ts";
import { DART_FITTINGS } from "../../../src/content/dart/fittings.ts";
import { CATEGORIES, GUN_GLYPH } from "../../../src/content/items.ts";
import { MINE_GLYPHS } from "../../../src/content/mines/glyphs.ts";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { PACKS } from "../../../src/content/packs/packs.ts";
import { USUAL_CLASSES, USUAL_TERRAIN } from "../../../src/content/packs/usual.ts";
import { HABITATS } from "../../../src/content/ruins/habitats.ts";
import { ruinTile } from "../../../src/content/ruins/tiles.ts";
import { STONEWORK } from "../../../src/content/tiles/stonework.ts";
import { TILES } from "../../../src/content/tiles.ts";
import { INDOOR_TILES } from "../../../src/content/town/indoors/tiles.ts";
import { ROLES } from "../../../src/content/town/roles.ts";
import { LANDS } from "../../../src/content/town/streets/lands.ts";
import { STREETS } from "../../../src/content/town/streets/tiles.ts";
import { isClearCode, TERRAIN } from "../../../src/content/vault/terrain.ts";
import { packOf } from "../../../src/game/vault/vault.ts";
import { ASCII_GLYPHS, BLOCK_COVER } from "../../../src/ui/display/ascii-glyphs.ts";
import { SOURCES } from "../../../src/ui/scenes/maps/annotations.ts";
import { terrainsOf } from "../../../src/ui/scenes/vault/pages.ts";

const thing = (name, glyphs, does) => ({ name, glyphs: [...new Set(glyphs)], does });
const each = (table, make) => Object.entries(table).map(([name, entry]) => make(name, entry));
const ownKinds = (table) => each(table, (name, { glyph }) => thing(name, glyph, name));

/** The tiles that do something when you walk into them. */
const WORKING = ["door", "airlock", "log-terminal"];

function effectOf(kind, { glyph, walkable, opaque, fire }) {
  if (WORKING.includes(kind)) return kind;
  if (fire) return fire;
  if (walkable) return "is underfoot";
  if (opaque) return "stops sight";
  return glyph === TILES.blaze.glyph ? "is alight" : "stops feet";
}

const tile = (kind, one) => thing(kind, one.glyph + (one.joins ?? ""), effectOf(kind, one));

const IN_A_CRAWL = [
  ...ownKinds(MONSTERS),
  ...each(CATEGORIES, (name, { glyph }) => thing(name, glyph, "is picked up")),
  thing("gun", GUN_GLYPH, "is picked up"),
  thing("fallen", FALLEN_GLYPH, "gets up"),
  thing("you", "@", "is you"),
  thing("survivor", SURVIVOR_GLYPH, "follows you"),
  thing("fire", "▲", "is alight"),
  thing("threatened cell", "×", "is about to be hit"),
];

const IN_A_RUIN = ["wall", "floor", "door", "open-door", "airlock", "log-terminal", "pillar"]
  .concat("debris", "remains", "statue", "altar")
  .concat(Object.keys(STONEWORK));

function vault(terrain, kinds, things) {
  const does = (kind) => (isClearCode(TERRAIN[kind]) || kind === "closedDoor" ? kind : "is solid");
  return [...kinds.map((kind) => thing(kind, terrain[kind].glyph, does(kind))), ...things];
}

function packed(pack) {
  return vault(pack.terrain, terrainsOf(pack), [
    ...pack.items.map((item) => thing(item.name, item.glyph, item.class)),
    ...pack.traps.map(({ name, glyph }) => thing(name, glyph, "is a trap")),
    ...pack.creatures.map(({ name, glyph, mind }) =>
      thing(name, glyph, mind === "human" ? "keeps the peace" : name),
    ),
    { name: "sound", glyphs: [SOUND.glyph], does: "is heard" },
  ]);
}

/** Passages and doorways belong to levels of rooms, which have no other kind of wall or door. */
const IN_CAVES = Object.keys(TERRAIN).filter((kind) => !["passage", "doorway"].includes(kind));

const MAPS = [
  ["a wreck", [...each(TILES, tile), ...IN_A_CRAWL]],
  ...each(HABITATS, (name) => [
    `a ruin (${name})`,
    [...IN_A_RUIN.map((kind) => tile(kind, ruinTile(name, kind))), ...IN_A_CRAWL],
  ]),
  ["your ship", each(DART_FITTINGS, (kind, fitting) => tile(kind, { ...fitting, opaque: false }))],
  ...each(LANDS, (name, { guises: local }) => [
    `a city (${name})`,
    [...each(STREETS, (kind, one) => tile(kind, { ...one, ...local[kind] })), ...ownKinds(ROLES)],
  ]),
  [
    "a building",
    each(INDOOR_TILES, (kind, { look, walkable }) => thing(kind, look.glyphs, walkable)),
  ],
  [
    "the star chart",
    [...Object.values(SYSTEM_MARKS), UNVISITED_MARK, UNCHARTED_MARK]
      .concat(SOURCES.map(({ sign }) => sign.text))
      .map((sign, index) => thing("mark", [sign], index)),
  ],
  ["a mine", each(MINE_GLYPHS, (name, { text }) => thing(name, [text], name))],
  ...each(PACKS, (name, source) => [name, packed(packOf(source))]),
  ["a pack that keeps the usual looks", vault(USUAL_TERRAIN, IN_CAVES, ownKinds(USUAL_CLASSES))],
];

/** Blanks and blocks are left out, since they are painted as areas and not read as signs. */
function lookalikes(things, shown) {
  const signs = things.flatMap(({ glyphs, ...rest }) =>
    glyphs
      .filter((glyph) => glyph !== " " && !BLOCK_COVER.has(glyph))
      .map((glyph) => ({ ...rest, glyph })),
  );
  return [...Map.groupBy(signs, ({ glyph }) => shown(glyph))]
    .filter(([, alike]) => new Set(alike.map(({ does }) => does)).size > 1)
    .map(
      ([sign, alike]) => `${sign}: ${alike.map((one) => `${one.name} ${one.glyph} ${one.does}`)}`,
    );
}

describe.each([
  ["Unicode", (glyph) => glyph],
  ["ASCII", (glyph) => ASCII_GLYPHS.get(glyph) ?? glyph],
])("in %s", (_, shown) => {
  test.each(MAPS)("no two things in %s look alike and act differently", (_name, things) => {
    expect(lookalikes(things, shown)).toEqual([]);
  });

  test("two that do are found", () => {
    const things = [thing("lava", "≈", "burns"), thing("water", "~≈", "is wet")];
    expect(lookalikes(things, shown)).toHaveLength(1);
  });
});
