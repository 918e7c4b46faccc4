/**
 * Flies the built game in real time, by its keys alone. It pauses to read its position from the
 * save and corrects as it goes, so a busy machine only makes it slower.
 */
import { distanceBetween } from "../../src/core/geometry.ts";
import { angleOf, minus, turnBetween } from "../../src/core/vectors.ts";
import { LASER_RANGE, rockInSights } from "../../src/game/flight/laser.ts";
import { TURN_RATE } from "../../src/game/flight/motion.ts";
import { oreTons } from "../../src/game/voyage/ship.ts";
import { savedIn } from "./wreck-player.ts";

const MOST_TRIES = 60;
const TICK_MS = 1000 / 30;
/** Longer than a legacy terminal's keys can be apart and still count as held. */
const KEY_GAP_MS = 130;
/** In radians: how near its mark the nose must be, and how far a legacy press turns it. */
const AIM = 0.12;
const NUDGE = 0.21;
/** Units covered for each second of a burn, counting the stop; on the low side. */
const PACE = 42;

export class ScreenPilot {
  constructor(
    private readonly game,
    private readonly hasReleases: boolean,
  ) {}

  /** Presses keys as a person would, one at a time. */
  async press(...keys: string[]) {
    for (const key of keys) {
      this.game.press(key);
      if (!this.hasReleases) await Bun.sleep(KEY_GAP_MS);
    }
  }

  async look() {
    await this.press("esc");
    await this.game.waitFor("PAUSED");
    await this.game.saveNow();
    const voyage = savedIn(this.game.home);
    await this.press("esc");
    await this.game.waitForGone("PAUSED");
    return voyage;
  }

  /** Ends at rest, within `reach` of the point. */
  async flyTo(point, reach: number) {
    await this.until(`reach ${point.x},${point.y}`, async ({ flight: { craft } }) => {
      const distance = distanceBetween(craft, point);
      if (distance <= reach) return true;
      if (await this.turnTo(craft, point, 2 * AIM)) await this.burn(distance - reach / 2);
      return false;
    });
  }

  /** Breaks rocks and gathers what they spill, until there is ore in the hold. */
  async mine() {
    await this.until("mine", async ({ ship, flight }) => {
      const { craft, nuggets, rocks } = flight;
      const [target] = (nuggets.length > 0 ? nuggets : rocks).toSorted(
        (a, b) => distanceBetween(craft, a) - distanceBetween(craft, b),
      );
      if (oreTons(ship) > 0) return true;
      if (nuggets.length > 0) await this.gather(target);
      else if (rockInSights(flight)) await this.work("space", "space", 1200);
      else if (distanceBetween(craft, target) > LASER_RANGE / 2)
        await this.flyTo(target, LASER_RANGE / 2);
      else await this.turnTo(craft, target, AIM);
      return false;
    });
  }

  /** Looking pauses the game, so ore that is near enough needs time to be drawn in. */
  private async gather(nugget) {
    await this.flyTo(nugget, 10);
    await Bun.sleep(5 * TICK_MS);
  }

  /** Returns whether the craft was already facing that way. */
  private async turnTo(craft, point, within: number) {
    const error = turnBetween(craft.heading, angleOf(minus(point, craft)));
    const key = error > 0 ? "right" : "left";
    if (Math.abs(error) <= within) return true;
    if (this.hasReleases) {
      await this.work(key, undefined, (Math.abs(error) / TURN_RATE + 1.5) * TICK_MS);
    } else {
      await this.press(...Array(Math.round(Math.abs(error) / NUDGE)).fill(key));
      await Bun.sleep(500);
    }
    return false;
  }

  private async burn(distance: number) {
    const milliseconds = 1000 * Math.max(distance / PACE, Math.sqrt(distance / 40));
    if (this.hasReleases) {
      await this.work("up", undefined, milliseconds);
      this.game.hold("r");
    } else {
      await this.press("up", "up", "up", "up");
      await Bun.sleep(Math.max(0, milliseconds - 4 * KEY_GAP_MS));
      await this.press("r");
    }
    await this.game.waitFor(/Speed +0 /);
    this.game.release("r");
  }

  /** Holds a key for a while; or, where that can't be done, switches it on and then off. */
  private async work(key: string, offKey: string | undefined, milliseconds: number) {
    this.game.hold(key);
    await Bun.sleep(milliseconds);
    if (this.hasReleases) this.game.release(key);
    else await this.press(offKey);
  }

  private async until(what: string, attempt) {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (await attempt(await this.look())) return;
    }
    throw new Error(`The pilot could not ${what}. The screen:\n${this.game.screen}`);
  }
}
