import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CATEGORIES, GUN_GLYPH } from "../../../src/content/items.ts";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { ROLES } from "../../../src/content/town/roles.ts";
import { Surface } from "../../../src/core/surface.ts";
import { adapted, FRAMES } from "./gallery.ts";

const SOURCE = join(import.meta.dir, "../../../src");
const NOT_ASCII = /[^\n -~]/gu;
/** These hold characters to recognise, or to put in files, and draw none. */
const NEVER_DRAWN =
  /^(cli|store|terminal|art\/exports)\/|^core\/(ascii|text)\.ts|^ui\/reader\/speech\.ts|grammar\/tokens\.ts/;

function inAscii(text: string, width = 60) {
  const row = Surface.blank(width, 1);
  row.write(0, 0, text, 0xffffff);
  return adapted(row, { ascii: true }).rows()[0];
}

function glyphsIn(place: RegExp) {
  const transpiler = new Bun.Transpiler({ loader: "ts" });
  const paths = [...new Bun.Glob("**/*.ts").scanSync(SOURCE)].filter(
    (path) => place.test(path) && !NEVER_DRAWN.test(path),
  );
  const code = paths.map((path) => transpiler.transformSync(readFileSync(join(SOURCE, path))));
  const unescaped = code
    .join("")
    .replace(/\\u([\dA-F]{4})|\\x([A-F][\dA-F])/g, (_, long, short) =>
      String.fromCharCode(Number.parseInt(long ?? short, 16)),
    );
  return [...new Set(unescaped.match(NOT_ASCII))];
}

test("every glyph in the source has a stand-in in ui/display/ascii-glyphs.ts", () => {
  const glyphs = glyphsIn(/./);
  expect(glyphs.length).toBeGreaterThan(150);
  expect(glyphs.filter((glyph) => inAscii(glyph).match(NOT_ASCII))).toEqual([]);
});

test("no scenery becomes a letter, an item or you", () => {
  const items = [GUN_GLYPH, ...Object.values(CATEGORIES).map(({ glyph }) => glyph)];
  const isTaken = (plain) => /[a-z@]/i.test(plain) || items.includes(plain);
  const scenery = glyphsIn(/^content\/(tiles|dart|town\/(streets|indoors))/);
  expect(scenery.length).toBeGreaterThan(100);
  // A banner shares its glyph with the pointers, whose `v` is kept free of creatures.
  expect(scenery.filter((glyph) => isTaken(inAscii(glyph)))).toEqual(["▼"]);
  expect(Object.values({ ...MONSTERS, ...ROLES }).map(({ glyph }) => glyph)).not.toContain("v");
});

test.each(["24-bit", "none"])("with colours %s, real frames hold nothing else", (colours) => {
  for (const frame of Object.values(FRAMES)) {
    expect(adapted(frame, { ascii: true, colours }).rows().join("").match(NOT_ASCII)).toBeNull();
  }
});

test.each([
  ["  ←↑↓→ walk   shift run", "arrows walk   shift run"],
  ["  ↑↓ choose   g map", "up/dn choose  g map"],
  ["  ↑ thrust   ← → turn   ↓ brake   p", " up thrust   <-> turn  dn brake   p"],
  ["Today   −43°C", "Today   -43 C"],
  ["Spread       7°", "Spread    7 deg"],
  ["±7° at 7 cells", "+-7 at 7 cells"],
  ["blunt×2 cut×½", "bluntx2 cut/2"],
  ["Danger ◆◆◇◇◇  ▮▮▯  ▯▯▯ empty", "Danger ##---  ##-  --- empty"],
  ["Three-Weld Du… 3 km   Keys…", "Three-Weld D.. 3 km   Keys..."],
  ["Zoë Åsa Θέμις 星 Ж", "Zoë Åsa Θέμις 星 Ж"],
  ["·Å·Θ·", ".&.0."],
])("%s", (text, plain) => {
  expect(inAscii(text)).toBe(plain);
});

test("a phrase with no room to grow stands in sign by sign", () => {
  expect(inAscii("←↑↓→ go", 7)).toBe("<^v> go");
});
