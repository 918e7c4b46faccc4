/** Two ways of turning keys into controls: one for terminals that report releases, and one for the rest. */
import { RADIANS_PER_DEGREE } from "../../../core/maths.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Controls } from "../../../game/flight/controls.ts";
import { TOP_SPEED, TURN_RATE } from "../../../game/flight/motion.ts";
import type { KeyTable } from "../../keys.ts";
import { FLIGHT_KEYS, type FlightAction, THROTTLE_KEYS } from "./keys.ts";

const LEVERS = ["faster", "slower", "stop", "left", "right", "laser"] as const;
export type Lever = (typeof LEVERS)[number];

export function isLever(action: FlightAction): action is Lever {
  return LEVERS.some((lever) => lever === action);
}

export interface Helm {
  readonly keys: KeyTable<FlightAction>;
  /** Which of the `THROTTLE_SPEEDS` is set, if this helm has a throttle. */
  readonly throttle?: number;
  readonly isFiring: boolean;
  press(lever: Lever, isRepeat: boolean): void;
  /** Whether it would do anything to a craft at rest. */
  isBusy(): boolean;
  /** The controls for the next tick. */
  read(): Controls;
}

/** A turn starts gently, so that a tap is a fine adjustment, and gains this share each tick. */
const TURN_RAMP = 0.16;

export class HeldHelm implements Helm {
  readonly keys = FLIGHT_KEYS;
  /** Pressed since the last tick, and perhaps already let go. */
  private readonly tapped = new Set<Lever>();
  private turn = 0;

  constructor(private readonly isDown: (key: string) => boolean) {}

  get isFiring(): boolean {
    return this.isOn("laser");
  }

  press(lever: Lever, isRepeat: boolean): void {
    if (!isRepeat) this.tapped.add(lever);
  }

  isBusy(): boolean {
    return this.turn !== 0 || LEVERS.some((lever) => this.isOn(lever));
  }

  read(): Controls {
    const way = Number(this.isOn("right")) - Number(this.isOn("left"));
    const gained = Math.sign(this.turn) === way ? Math.abs(this.turn) : 0;
    this.turn = way * Math.min(1, gained + TURN_RAMP);
    const controls = {
      thrust: Number(this.isOn("faster")),
      turn: this.turn,
      isBraking: this.isOn("slower") || this.isOn("stop"),
      isFiring: this.isFiring,
    };
    this.tapped.clear();
    return controls;
  }

  private isOn(lever: Lever): boolean {
    return this.tapped.has(lever) || this.keys[lever].keys.some(this.isDown);
  }
}

/** The first step is slow enough to dock at. */
export const THROTTLE_SPEEDS = [0, 8, 15, 28, TOP_SPEED];

/**
 * A press's turn is eased out over the wait before a held key starts repeating, so there is no
 * pause. Repeats are paid at once and never queue up, so the turn ends when they do.
 */
const NUDGE = {
  press: { angle: 12 * RADIANS_PER_DEGREE, sharePerTick: 0.2 },
  repeat: { angle: 10 * RADIANS_PER_DEGREE, sharePerTick: 0.6 },
  leastPerTick: 0.35 * RADIANS_PER_DEGREE,
};

export class ThrottleHelm implements Helm {
  readonly keys = THROTTLE_KEYS;
  throttle: number;
  isFiring = false;
  /** The angle still to turn through. */
  private owed = 0;
  private sharePerTick = 0;

  /** The throttle starts at the step nearest to `speed`, so that taking over is no jolt. */
  constructor(speed = 0) {
    const misses = THROTTLE_SPEEDS.map((step) => Math.abs(step - speed));
    this.throttle = misses.indexOf(Math.min(...misses));
  }

  press(lever: Lever, isRepeat: boolean): void {
    if (lever === "left" || lever === "right") this.nudge(lever === "left" ? -1 : 1, isRepeat);
    // Holding the key down leaves the laser on, however its first repeat was taken.
    else if (lever === "laser") this.isFiring = isRepeat || !this.isFiring;
    else if (lever === "stop") this.throttle = 0;
    else {
      const step = lever === "faster" ? 1 : -1;
      this.throttle = clamp(this.throttle + step, 0, THROTTLE_SPEEDS.length - 1);
    }
  }

  isBusy(): boolean {
    return this.throttle > 0 || this.isFiring || this.owed !== 0;
  }

  read(): Controls {
    const left = Math.abs(this.owed);
    const pace = clamp(left * this.sharePerTick, NUDGE.leastPerTick, TURN_RATE);
    const angle = clamp(this.owed, -pace, pace);
    this.owed -= angle;
    return {
      thrust: (THROTTLE_SPEEDS[this.throttle] ?? 0) / TOP_SPEED,
      turn: angle / TURN_RATE,
      isBraking: this.throttle === 0,
      isFiring: this.isFiring,
    };
  }

  private nudge(way: number, isRepeat: boolean): void {
    const { angle, sharePerTick } = isRepeat ? NUDGE.repeat : NUDGE.press;
    this.owed = way * angle + (isRepeat ? 0 : this.owed);
    this.sharePerTick = sharePerTick;
  }
}
