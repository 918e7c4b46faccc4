import { expect, test } from "bun:test";
import { Canvas } from "../../../src/art/flight/canvas.ts";
import { DART_RADIUS, Dart } from "../../../src/art/flight/dart.ts";
import { Showpiece } from "../../../src/art/flight/showpiece.ts";
import { boundsOf, cellsOf } from "../../../src/core/geometry.ts";
import { span } from "../../../src/core/spans.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { skyEvents } from "../../../src/world/sky/events.ts";
import { spectacleAt } from "../../../src/world/space/locale-spectacle.ts";
import { placeIn } from "../../../src/world/space/system.ts";
import { beginner } from "../../e2e/careers.ts";

const VIEW = { width: 56, height: 40 };
const CAPTION = "Two worlds meet";

test("wherever the ship is, a caption is whole or left out", () => {
  const { locale, system } = surroundingsOf(beginner("Ada"));
  const [event] = skyEvents(system, 10, 200);
  const spectacle = spectacleAt(system, placeIn(system, event.seenFrom), event.day);
  const showpiece = new Showpiece(locale, { spectacle, caption: [[span(CAPTION, 0)]] }, VIEW, []);
  const dart = new Dart(locale.sky.sunward);
  const seen = cellsOf(boundsOf(VIEW)).map((at, index) => {
    const canvas = new Canvas(VIEW.width, VIEW.height / 2);
    showpiece.paintCaption(canvas, [{ ...at, radius: DART_RADIUS }]);
    canvas.draw(dart.facing(index % 6), at);
    return canvas.glyphs.rows().join("").trim();
  });
  expect(new Set(seen)).toEqual(new Set([CAPTION, ""]));
});
