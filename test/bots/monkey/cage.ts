/** One launch of the real game in this process, from its command line to its quitting. */
import { Lock } from "../../../src/store/disk/lock.ts";
import type { App } from "../../../src/ui/host.ts";
import { Loop } from "../../../src/ui/loop.ts";
import type { Tour } from "../../e2e/screens/tour.ts";
import { startWithoutTerminal } from "../../e2e/screens/understudy.ts";
import { type Clock, untilIdle } from "./clock.ts";
import { StandIn } from "./stand-in.ts";

const SAVE_FAILURE = /Can't save/;

/** A real game's locks go when its process does. */
const locks: (Lock | undefined)[] = [];
const { take } = Lock;
Lock.take = (...call) => {
  locks.push(take(...call));
  return locks.at(-1);
};

export class Cage {
  readonly terminal: StandIn;
  hasQuit = false;
  /** Any failure to save is a fault, unless a tour has spoilt the disk on purpose. */
  isDiskSpoilt = false;
  private readonly loop: Loop;
  private app: App;

  constructor(
    private readonly clock: Clock,
    isKitty: boolean,
  ) {
    this.terminal = new StandIn(isKitty);
    this.loop = new Loop(this.terminal, { quit: () => this.quit(), suspend: () => this.suspend() });
  }

  get stage() {
    return this.app.stage;
  }

  get top() {
    return this.stage.scenes.at(-1);
  }

  /** Whether the top scene lies over any but the title. */
  get isOverPlay(): boolean {
    const under = this.stage.scenes.at(-2);
    return under !== undefined && under.title !== "Title";
  }

  /** The last picture. */
  get text(): string {
    return this.loop.screen.rows().join("\n");
  }

  async launch(home: string, tour: Tour) {
    this.app = await startWithoutTerminal(home, tour, this.loop);
    const { stage } = this;
    const warn = stage.warn.bind(stage);
    stage.warn = (text) => {
      if (SAVE_FAILURE.test(text) && !this.isDiskSpoilt) throw new Error(text);
      warn(text);
    };
    stage.onChange(() => this.loop.sceneChanged());
    stage.onQuit(() => this.quit());
    this.loop.play(stage);
    await untilIdle();
  }

  /** Lets time pass, and then the game do all that it has to. */
  async wait(milliseconds: number) {
    this.clock.advance(milliseconds);
    await untilIdle();
  }

  /** Throws if it can't. */
  save() {
    const failure = this.app.save();
    if (failure) throw new Error(failure);
  }

  /** Leaves nothing behind but files. */
  async close() {
    this.loop.pause();
    this.clock.stopTimers();
    await untilIdle();
    for (const lock of locks.splice(0)) lock?.release();
  }

  private quit() {
    this.hasQuit = true;
    this.loop.pause();
  }

  private suspend() {
    this.loop.pause();
    this.save();
    this.loop.play(this.stage);
  }
}
