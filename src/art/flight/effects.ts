/** What lingers for a moment after an event: a rock's bursting, and a word for a ton scooped. */
import { ORES } from "../../content/ores.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Point, plus, pointOf } from "../../core/geometry.ts";
import { FULL_TURN, polar } from "../../core/vectors.ts";
import type { FlightEvent } from "../../game/flight/controls.ts";
import { ROCK_RADIUS } from "../../world/space/locale-rocks.ts";
import { speckle } from "../noise.ts";
import { THEME } from "../theme.ts";
import type { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";

const BURST = { ticks: 22, dotsPerUnit: 9, flash: 0xffc880, dust: 0xd0b898, reach: 3.2 };
const WORD = { ticks: 30, rise: 10 };

interface Burst extends Point {
  radius: number;
  colour: Colour;
  age: number;
}

export class FlightEffects {
  private bursts: Burst[] = [];
  private word: { text: string; colour: Colour; age: number } | undefined;

  get isRunning(): boolean {
    return this.bursts.length > 0 || this.word !== undefined;
  }

  show(event: FlightEvent): void {
    if (event.type === "split" || event.type === "crumbled") {
      const { size, ore } = event.rock;
      const burst = { radius: ROCK_RADIUS[size], colour: ORES[ore].colour, age: 0 };
      this.bursts.push({ ...pointOf(event.rock), ...burst });
    } else if (event.type === "scooped") {
      const { name, colour } = ORES[event.ore];
      this.word = { text: `+1 t ${name}`, colour, age: 0 };
    } else if (event.type === "holdFilled" || event.type === "noRoom") {
      this.word = { text: "hold full", colour: THEME.warning, age: 0 };
    }
  }

  tick(): void {
    this.bursts = this.bursts.filter((burst) => ++burst.age < BURST.ticks);
    if (this.word && ++this.word.age >= WORD.ticks) this.word = undefined;
  }

  paintBursts(canvas: Canvas, camera: Camera): void {
    for (const burst of this.bursts) paintBurst(canvas, camera.project(burst), burst);
  }

  paintWord(canvas: Canvas, craft: Point): void {
    if (!this.word) return;
    const { text, colour, age } = this.word;
    const at = { x: craft.x - text.length / 2, y: craft.y - WORD.rise };
    canvas.put(at, text, mix(colour, THEME.faint, (age / WORD.ticks) ** 4));
  }
}

function paintBurst(canvas: Canvas, at: Point, { radius, colour, age, x }: Burst): void {
  const left = 1 - age / BURST.ticks;
  const spread = radius * BURST.reach * (1 - left ** 2);
  canvas.glow(at, radius * 1.4 + spread / 2, BURST.flash, left ** 4);
  for (let index = 0; index < radius * BURST.dotsPerUnit; index++) {
    // Each grain has its own lifetime, bearing, speed and colour.
    const luck = (draw: number) => speckle(index + Math.round(x) * 100, draw);
    if (luck(0) > left * 1.5) continue;
    const dot = plus(at, polar(luck(1) * FULL_TURN, radius / 2 + spread * luck(2)));
    canvas.dot(dot, mix(THEME.faint, luck(3) < 0.4 ? colour : BURST.dust, Math.min(1, left * 2)));
  }
}
