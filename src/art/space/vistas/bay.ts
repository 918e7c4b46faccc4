/** Inside a station: your ship on the deck, under windows on to space. */
import { PEOPLES, type People } from "../../../content/peoples.ts";
import { type Colour, mix, scale } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Steps } from "../../../core/gradual.ts";
import { clamp, wrapIndex } from "../../../core/numbers.ts";
import { lookDice } from "../dice.ts";
import type { Canvas } from "./canvas.ts";
import { paintDart, paintPad } from "./dart.ts";
import { BAY_WIDTH, HALLS, type Hall } from "./halls.ts";
import type { Visit } from "./outlook.ts";
import { paintVoid } from "./void.ts";

/** Each as a share of the way down the picture. */
const FLOOR = 0.68;
const BERTH = 0.87;
const CRATES = [0xb87848, 0x6888a0, 0xa8a078, 0x887098];
const SKIN = [0xe8b890, 0xb88058, 0x805438];

export function* paintBay(canvas: Canvas, visit: Visit, people: People): Steps {
  const hall = HALLS[people];
  const floor = Math.round(canvas.height * FLOOR);
  const berth = { x: canvas.focus - 2, y: Math.round(canvas.height * BERTH) };
  const dice = lookDice(visit.system, visit.place, "vista");
  yield* paintVoid(canvas, visit);
  yield* paintWall(canvas, hall, floor);
  paintLamps(canvas, hall, floor);
  yield;
  paintFloor(canvas, hall, floor);
  yield;
  paintBustle(canvas, dice, floor, PEOPLES[people].colour);
  yield;
  paintPad(canvas, berth, PEOPLES[people].colour, (colour) => scale(colour, 0.75));
  paintDart(canvas, berth, mix(0xffffff, hall.lamp, 0.15));
}

function paintWall(canvas: Canvas, hall: Hall, floor: number): Steps {
  const { zoom, focus } = canvas;
  return canvas.painting(
    (x, y, under) => {
      const across = wrapIndex((x + 0.5 - focus) / zoom + BAY_WIDTH / 2, BAY_WIDTH) - BAY_WIDTH / 2;
      const up = (floor - y - 0.5) / zoom;
      const outside = hall.outside(across, up);
      const colour = hall.frame[Math.max(0, Math.floor(outside / 1.2))] ?? hall.wall(across, up);
      const gloom = 1 - 0.5 * (1 - y / floor) ** 2;
      return mix(under, scale(colour, gloom), clamp(outside * zoom + 0.5, 0, 1));
    },
    { height: floor },
  );
}

function paintLamps(canvas: Canvas, hall: Hall, floor: number): void {
  const { zoom, focus, width } = canvas;
  const bays = Math.ceil(width / zoom / BAY_WIDTH);
  for (let bay = -bays; bay <= bays; bay++) {
    for (const [across, up] of hall.lamps) {
      const at = { x: focus + (bay * BAY_WIDTH + across) * zoom, y: floor - up * zoom };
      canvas.glow(at, (4 * zoom) / Math.sqrt(hall.lamps.length), hall.lamp, 0.55);
      canvas.lamp(at, hall.lamp);
    }
  }
}

/** Chequered in perspective, with the wall mirrored in it. */
function paintFloor(canvas: Canvas, hall: Hall, floor: number): void {
  canvas.paint(
    (x, y) => {
      const nearness = (y + 0.5 - floor) / (canvas.height - floor);
      const away = 1 / (nearness + 0.7);
      const across = ((x + 0.5 - canvas.focus) / canvas.zoom / 11) * away;
      const check = Math.sin(across * Math.PI) * Math.sin(away * 6 * Math.PI);
      const tile = mix(...hall.floor, clamp(0.5 + check * 3, 0, 1));
      const mirrored = canvas.get(x, Math.max(0, floor - 1 - (y - floor) * 2)) ?? tile;
      return scale(mix(tile, mirrored, hall.polish * (1.4 - nearness)), 1 - nearness * 0.35);
    },
    { y: floor },
  );
}

/** Crates and dockers along the back of the deck. */
function paintBustle(canvas: Canvas, dice: Dice, floor: number, livery: Colour): void {
  const sized = (length: number) => Math.max(1, Math.round(length * canvas.zoom));
  for (let x = sized(2); x < canvas.width; x += sized(dice.int(7, 14))) {
    const foot = floor + sized(dice.int(2, 5));
    const isCrate = dice.chance(0.5);
    const [width, height] = isCrate
      ? [sized(dice.int(4, 6)), sized(dice.int(3, 5))]
      : [sized(2), sized(6)];
    const top = foot - height;
    const bands = isCrate ? crateBands(dice) : dockerBands(dice, livery);
    const box = { x, y: top, width, height };
    canvas.paint((_, y) => bands[Math.floor(((y - top) / height) * bands.length)], box);
  }
}

/** Its colours, from the top down. */
function crateBands(dice: Dice): Colour[] {
  const paint = dice.pick(CRATES);
  return [1.1, 0.8, 0.7, 0.55].map((light) => scale(paint, light));
}

/** From the head to the boots. */
function dockerBands(dice: Dice, livery: Colour): Colour[] {
  return [dice.pick(SKIN), livery, scale(livery, 0.8), scale(livery, 0.6), 0x202430, 0x181820];
}
