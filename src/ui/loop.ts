import { THEME } from "../art/theme.ts";
import type { Point } from "../core/geometry.ts";
import { Surface } from "../core/surface.ts";
import type { Display } from "../terminal/display.ts";
import type { InputEvent, KeyEvent, MouseEvent } from "../terminal/events.ts";
import { HeldKeys } from "../terminal/held-keys.ts";
import { adaptFrame } from "./display/adapt.ts";
import type { Host } from "./host.ts";
import { actionFor } from "./keys.ts";
import { Mouse } from "./mouse.ts";
import { EVERYWHERE } from "./panels/keys-panel.ts";
import { SpareTime } from "./spare-time.ts";
import type { Stage } from "./stage.ts";
import { Ticker } from "./ticker.ts";
import { drawTooSmall, isTooSmall } from "./too-small.ts";

/** What the keys that work everywhere ask for. */
export interface Requests {
  quit(): void;
  suspend(): void;
}

/** Carries keys, the mouse and ticks to the stage, and its picture to the display. */
export class Loop implements Host {
  private readonly held = new HeldKeys();
  private readonly mouse = new Mouse();
  private readonly ticker = new Ticker(() => this.tick());
  private readonly spareTime = new SpareTime();
  /** The stage that is being played. There is none before the start and during a pause. */
  private stage: Stage | undefined;
  private screen = Surface.blank(0, 0);
  private hasReleases = false;
  private wasTyping = false;
  private isPictureOld = false;
  /** Whether more than a tick has passed since `screen` was drawn, with its targets for the mouse. */
  private areTargetsOld = true;
  private sceneChanges = 0;
  private isUpdateDue = false;

  constructor(
    private readonly display: Display,
    private readonly requests: Requests,
  ) {
    display.listen({
      input: (event) => (event.type === "mouse" ? this.mouseInput(event) : this.input(event)),
      releases: (areReported) => this.releases(areReported),
      resized: () => this.redraw(),
      caughtUp: () => {
        if (this.isPictureOld) this.updateSoon();
        else this.offerSpareTime();
      },
    });
  }

  heldKeys(): boolean {
    return this.hasReleases;
  }

  isDown(keyName: string): boolean {
    return this.held.isDown(keyName);
  }

  redraw(): void {
    this.areTargetsOld = true;
    this.isPictureOld = true;
    this.updateSoon();
  }

  play(stage: Stage): void {
    this.stage = stage;
    this.redraw();
  }

  /** Stops keys, ticks and frames until the next `play`. */
  pause(): void {
    this.stage = undefined;
    this.ticker.setRunning(false);
    this.spareTime.stop();
    this.held.letGo();
  }

  sceneChanged(): void {
    this.sceneChanges++;
    this.mouse.keep(undefined);
    this.held.leaveBehind();
    this.redraw();
  }

  /** The stage, unless the game is paused or waiting for a larger window. */
  private get liveStage(): Stage | undefined {
    return isTooSmall(this.display) ? undefined : this.stage;
  }

  private releases(areReported: boolean): void {
    this.held.expectReleases(areReported);
    // They are switched off for typing, but the terminal has them all the same.
    this.hasReleases ||= areReported;
    this.redraw();
  }

  private input(event: InputEvent): void {
    this.followPointer();
    if (event.type === "key") this.key(event);
    else if (event.type === "paste") this.liveStage?.paste(event.text);
    else if (event.type === "focus" && !event.focused) this.held.letGo();
    this.noticeTyping();
    this.redraw();
  }

  private mouseInput(event: MouseEvent): void {
    if (event.gesture === "move") {
      this.mouse.moved(event);
      this.updateSoon();
      return;
    }
    if (this.mouse.isEcho(event, performance.now())) return;
    this.followPointer();
    const { sceneChanges } = this;
    this.point(event);
    if (this.sceneChanges > sceneChanges) this.mouse.clickOpenedScene(event, performance.now());
    this.noticeTyping();
  }

  private followPointer(): void {
    const move = this.mouse.takeMove();
    if (!move) return;
    this.mouse.keep(this.liveStage?.isMoving() ? move : undefined);
    this.point(move);
  }

  /** What came earlier in the same read may have changed the picture, so it is drawn first. */
  private point(event: MouseEvent): void {
    const stage = this.liveStage;
    if (!stage?.hasMouse) return;
    if (this.areTargetsOld) this.compose(stage);
    if (stage.point(event)) this.redraw();
  }

  private key(key: KeyEvent): void {
    const stroke = this.held.read(key, performance.now());
    if (stroke === "nothing") return;
    this.mouse.keep(undefined);
    const request = actionFor(EVERYWHERE, key.name);
    if (request === "quit" || request === "suspend") this.requests[request]();
    else this.liveStage?.press(key, stroke === "repeat");
  }

  /** To a key that is down, a text field's opening or closing is a change of scene. */
  private noticeTyping(): void {
    const isTyping = this.stage?.isTyping() ?? this.wasTyping;
    if (isTyping !== this.wasTyping) this.held.leaveBehind();
    this.wasTyping = isTyping;
  }

  private tick(): void {
    if (this.liveStage?.isMoving()) this.liveStage.tick();
    if (!this.liveStage?.isMoving() && this.mouse.repeatKept()) this.areTargetsOld = true;
    this.isPictureOld = true;
    this.updateSoon();
  }

  /** Waits for everything that is due now, so that a burst of keys or ticks draws one frame. */
  private updateSoon(): void {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    this.spareTime.stop();
    setImmediate(() => {
      this.followPointer();
      this.isUpdateDue = false;
      if (this.stage) this.update(this.stage);
    });
  }

  private update(stage: Stage): void {
    if (this.isPictureOld && this.display.isReady) this.draw(stage);
    this.offerSpareTime();
    this.ticker.setRunning(this.liveStage?.isMoving() ?? false);
    this.noticeTyping();
    // As plain text, the repeats of the key that opened a field could not be told from typing.
    this.display.setTyping(this.wasTyping && !this.held.isStaleKeyRepeating);
  }

  /** A frame that is due, or still on its way to the terminal, goes before any work ahead. */
  private offerSpareTime(): void {
    const { stage, display } = this;
    if (stage && display.isReady && !this.isUpdateDue) this.spareTime.offer(stage);
  }

  private draw(stage: Stage): void {
    const { settings, hasMouse } = stage;
    this.isPictureOld = false;
    const cursor = this.compose(stage);
    adaptFrame(this.screen, settings);
    this.display.configure({ colours: settings.colours, hasMouse });
    this.display.show(this.screen.cells, cursor);
  }

  /** Draws the picture without showing it. Returns where the cursor goes, if it is to be seen. */
  private compose(stage: Stage): Point | undefined {
    const { width, height } = this.display;
    if (width !== this.screen.width || height !== this.screen.height) {
      this.screen = Surface.blank(width, height);
    }
    this.areTargetsOld = false;
    this.screen.fill(THEME.space);
    if (!isTooSmall(this.screen)) return stage.draw(this.screen);
    drawTooSmall(this.screen);
    return undefined;
  }
}
