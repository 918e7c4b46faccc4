/** The monkey is led to one stop of a tour, and let loose there. Its seed decides all that it does. */
import { Dice } from "../../../src/core/dice.ts";
import { SETTINGS } from "../../../src/store/settings/settings.ts";
import { Preferences } from "../../../src/ui/preferences.ts";
import { mouseBytes } from "../../e2e/harness-keys.ts";
import { furnish, inputsOf, SIZES, type Tour } from "../../e2e/screens/tour.ts";
import { Antics } from "./antics.ts";
import { Cage } from "./cage.ts";
import { addTo, screensOn } from "./census.ts";
import { checkFiles, checkPicture, checkWayOut, faultsInFiles } from "./checks.ts";
import { Clock } from "./clock.ts";

/** The ways of showing the game, and what each changes from a tour's own settings. */
export const DISPLAYS = {
  still: {},
  moving: { reducedMotion: false },
  ascii: { ascii: true, reducedMotion: false },
  words: { screenReader: true },
};
/** Each of these settings is left to chance in this share of outings. */
const VARIED = ["colours", "palette", "hints", "more", "throttle"];
const VARIED_SHARE = 0.4;
const KITTY_SHARE = 0.7;

/** How many inputs come in one read, and how many milliseconds pass before the next. */
const BURSTS = [1, 2, 4, 8, 16, 32, 64, 96];
const PAUSES = [0, 10, 40, 40, 120, 120, 350, 1000];
const AWKWARD_BURST = 4;
const PICTURE_CHECK_SHARE = 0.25;
const SLOW_KEY = 120;
const TICK = 34;
const MOST_TICKS = 300;

const clock = new Clock();

export class Outing {
  /** `slowest` is the most CPU time that a burst took, in milliseconds. */
  readonly figures = { inputs: 0, frames: 0, launches: 0, "ways out": 0, saves: 0, slowest: 0 };
  readonly screens: Record<string, number> = {};
  readonly kinds: Record<string, number> = {};
  cage: Cage;
  private readonly dice: Dice;
  private readonly isKitty: boolean;
  private antics: Antics;
  private knownFaults: Set<string>;

  constructor(
    private readonly seed: string,
    private readonly home: string,
    private readonly tour: Tour,
  ) {
    this.dice = Dice.at(seed, "monkey");
    this.isKitty = this.dice.chance(KITTY_SHARE);
  }

  async play(stop: string, display: string, inputs: number) {
    clock.install(Dice.at(this.seed, "monkey/furnishing"));
    furnish(this.home, this.tour, "picture");
    clock.install(Dice.at(this.seed, "monkey/luck"));
    try {
      await this.launch();
      this.knownFaults = faultsInFiles();
      this.cage.isDiskSpoilt = this.tour.mend !== undefined;
      await this.walkTo(stop);
      this.tour.mend?.(this.home);
      this.cage.isDiskSpoilt = false;
      this.dress(DISPLAYS[display]);
      while (this.figures.inputs < inputs) await this.burst(inputs - this.figures.inputs);
      await this.leave();
    } finally {
      await this.close();
    }
  }

  private async launch(tour = this.tour) {
    this.cage = new Cage(clock, this.isKitty);
    this.antics = new Antics(this.dice, this.cage);
    await this.cage.launch(this.home, tour);
    this.figures.launches++;
  }

  private async close() {
    this.figures.frames += this.cage.terminal.frameCount;
    await this.cage.close();
  }

  /** As the tour goes, at the sizes that its clicks were meant for. To save time, no frame is shown. */
  private async walkTo(stop: string) {
    const { cage } = this;
    cage.terminal.setStalled(true);
    for (const [index, [name, keys]] of this.tour.stops.entries()) {
      for (const { key, pasted, click } of inputsOf(keys)) {
        if (key) cage.terminal.tap(key);
        else cage.terminal.send(click ? mouseBytes("click", click) : `\x1b[200~${pasted}\x1b[201~`);
        await cage.wait(SLOW_KEY);
      }
      for (let ticks = 0; ticks < MOST_TICKS && cage.stage.isMoving(); ticks++) clock.advance(TICK);
      if (name === stop) return this.antics.recover();
      cage.terminal.resize(SIZES[(index + 1) % 2]);
    }
  }

  private dress(display) {
    const varied = VARIED.filter(() => this.dice.chance(VARIED_SHARE)).map((name) => [
      name,
      this.dice.pick(SETTINGS[name].choices ?? [true, false]),
    ]);
    const chosen = { ...Object.fromEntries(varied), ...display };
    const preferences = new Preferences();
    for (const [name, value] of Object.entries(chosen)) preferences.set(name, value);
    Object.assign(this.cage.stage.settings, chosen);
  }

  private async burst(most: number) {
    const { cage, dice, antics, figures } = this;
    const began = process.cpuUsage();
    if (antics.isAwkward) antics.recover();
    for (let left = Math.min(most, dice.pick(BURSTS)); left > 0 && !cage.hasQuit; left--) {
      for (const screen of screensOn(cage)) addTo(this.screens, screen);
      addTo(this.kinds, antics.next());
      figures.inputs++;
      if (antics.isAwkward) left = Math.min(left, AWKWARD_BURST);
    }
    await cage.wait(dice.pick(PAUSES));
    const { user, system } = process.cpuUsage(began);
    figures.slowest = Math.max(figures.slowest, (user + system) / 1000);
    if (dice.chance(PICTURE_CHECK_SHARE)) checkPicture(cage);
    if (cage.hasQuit) await this.comeBack();
  }

  /** Launches the game again, on whatever the last launch left. */
  private async comeBack() {
    this.checkFiles();
    await this.close();
    await this.launch().catch((error) => {
      // A pack that can't be read is rightly refused, once its game in progress has ended.
      if (!this.tour.args?.includes("--pack") || !error.message.endsWith("refused.")) throw error;
      return this.launch({ ...this.tour, args: [] });
    });
    this.cage.terminal.tap("enter");
  }

  private async leave() {
    this.checkFiles();
    this.antics.recover();
    await checkWayOut(this.cage);
    this.figures["ways out"]++;
    this.checkFiles();
  }

  private checkFiles() {
    checkFiles(this.cage, this.knownFaults);
    this.figures.saves++;
  }
}
