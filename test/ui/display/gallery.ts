/** Real frames of the game, drawn by its own scenes. */
import { THEME } from "../../../src/art/theme.ts";
import { glyphText } from "../../../src/core/glyphs.ts";
import { Surface } from "../../../src/core/surface.ts";
import { followTipOff } from "../../../src/game/voyage/boarding.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { DEFAULT_SETTINGS } from "../../../src/store/settings/settings.ts";
import { adaptFrame } from "../../../src/ui/display/adapt.ts";
import { Router } from "../../../src/ui/router.ts";
import { Session } from "../../../src/ui/session.ts";
import { Stage } from "../../../src/ui/stage.ts";
import { ashore, buildingOf, enter, walkTo } from "../../game/town/visits.ts";
import { CAPTAIN, docked, flying } from "../../game/voyage/voyages.ts";

const KEYBOARD = { heldKeys: () => true, isDown: () => false };

function frameOf(voyage, keys = [], { width = 120, height = 40 } = {}) {
  const stage = new Stage();
  stage.push({ title: "", keys: {}, act() {}, draw() {} });
  new Router(
    stage,
    new Session({ voyage, write() {}, async writeSlowly() {}, close() {} }, stage.warn),
    KEYBOARD,
  ).carryOn();
  const screen = Surface.blank(width, height);
  const draw = () => {
    screen.fill(THEME.space);
    stage.draw(screen);
  };
  for (const name of keys) {
    draw();
    stage.press({ type: "key", name, code: name, text: "", phase: "press" }, false);
    for (let ticks = 0; ticks < 60 && stage.isMoving(); ticks++) stage.tick();
  }
  draw();
  return screen;
}

function inWreck() {
  const voyage = flying();
  followTipOff(voyage);
  return voyage;
}

function inStreet() {
  const voyage = ashore();
  walkTo(voyage, buildingOf(voyage, ({ kind }) => kind === "tavern").doorstep);
  return voyage;
}

function inTavern() {
  const voyage = ashore();
  enter(voyage, "tavern");
  return voyage;
}

const GALLERY = {
  aboard: (size) => frameOf(newVoyage("1312", CAPTAIN), [], size),
  flight: (size) => frameOf(flying(), [], size),
  system: (size) => frameOf(flying(), ["m"], size),
  galaxy: (size) => frameOf(flying(), ["g"], size),
  dock: (size) => frameOf(docked(), [], size),
  city: (size) => frameOf(ashore(), [], size),
  street: (size) => frameOf(inStreet(), [], size),
  tavern: (size) => frameOf(inTavern(), [], size),
  wreck: (size) => frameOf(inWreck(), [..."oooooo"], size),
  aiming: (size) => frameOf(inWreck(), [..."oooooof"], size),
  menu: (size) => frameOf(flying(), ["esc"], size),
  pack: (size) => frameOf(inWreck(), ["i"], size),
};

export const FRAMES = Object.fromEntries(
  Object.entries(GALLERY).map(([name, draw]) => [name, draw()]),
);

/** A copy of a frame, as a player with these settings sees it. */
export function adapted({ cells }, settings) {
  const copy = Surface.blank(cells.width, cells.height);
  for (const layer of ["glyphs", "foregrounds", "backgrounds"]) copy.cells[layer].set(cells[layer]);
  adaptFrame(copy, { ...DEFAULT_SETTINGS, ...settings }, {});
  return copy;
}

export function cellsIn({ cells, width }) {
  return Array.from(cells.glyphs, (code, index) => ({
    x: index % width,
    y: Math.floor(index / width),
    glyph: glyphText(code),
    ink: cells.foregrounds[index],
    ground: cells.backgrounds[index],
  }));
}
