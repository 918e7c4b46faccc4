import type { Point } from "../core/geometry.ts";
import type { Surface } from "../core/surface.ts";
import { DEFAULT_SETTINGS, type Settings } from "../store/settings/settings.ts";
import type { KeyEvent, MouseEvent } from "../terminal/events.ts";
import { obeyGesture } from "./gestures.ts";
import { actionFor } from "./keys.ts";
import { HELP, KeysPanel } from "./panels/keys-panel.ts";
import { clearTargets } from "./pointer.ts";
import { Reader } from "./reader/draw.ts";
import type { Navigator, Scene } from "./scene.ts";
import { dim, drawWarning } from "./widgets/chrome.ts";
import { KeyLine } from "./widgets/key-line.ts";
import { WorkAhead } from "./work-ahead.ts";

/** The stack of scenes. Only the top one takes keys, the mouse and ticks. */
export class Stage implements Navigator {
  private readonly scenes: Scene[] = [];
  private readonly changeListeners: (() => void)[] = [];
  private readonly settingsListeners: (() => void)[] = [];
  private readonly quitListeners: (() => void)[] = [];
  private readonly keyLine = new KeyLine(HELP);
  private readonly reader = new Reader();
  private readonly work = new WorkAhead();
  private quitGuard = (proceed: () => void) => proceed();
  private warning: string | undefined;
  /** The keys and pastes that have come since a scene began to load. */
  private typedAhead: (() => void)[] | undefined;
  private hasThrown = false;
  /** What was drawn last, for the mouse to point at. */
  private picture: Surface | undefined;

  constructor(readonly settings: Readonly<Settings> = DEFAULT_SETTINGS) {}

  /** A screen reader has its own uses for the mouse, and words have nothing to point at. */
  get hasMouse(): boolean {
    return this.settings.mouse && !this.settings.screenReader;
  }

  /** Whether a key, the mouse or a tick has thrown, and so may have left a game half changed. */
  get wasCutShort(): boolean {
    return this.hasThrown;
  }

  private get top(): Scene | undefined {
    return this.scenes.at(-1);
  }

  /** Calls `listener` whenever another scene comes to the top. */
  onChange(listener: () => void): void {
    this.changeListeners.push(listener);
  }

  onShowSettings(listener: () => void): void {
    this.settingsListeners.push(listener);
  }

  onQuit(listener: () => void): void {
    this.quitListeners.push(listener);
  }

  /** Has `guard` decide whether a scene's call to `quit` goes ahead. */
  guardQuit(guard: (proceed: () => void) => void): void {
    this.quitGuard = guard;
  }

  push(scene: Scene): void {
    this.keep(this.scenes.length, scene);
  }

  pop(): void {
    this.keep(Math.max(1, this.scenes.length - 1));
  }

  replace(scene: Scene): void {
    this.keep(this.scenes.length - 1, scene);
  }

  enter(scene: Scene): void {
    this.keep(1, scene);
  }

  toTitle(): void {
    this.keep(1);
  }

  showSettings(): void {
    for (const listener of this.settingsListeners) listener();
  }

  /** The manual and its pages are loaded only when they are first wanted. */
  showManual(): Promise<void> {
    return this.load(async () => {
      const { ManualScene } = await import("./scenes/manual/scene.ts");
      this.push(new ManualScene(this));
    });
  }

  async load(open: () => Promise<void>): Promise<void> {
    const typedAhead: (() => void)[] = [];
    this.typedAhead = typedAhead;
    await open();
    this.typedAhead = undefined;
    for (const type of typedAhead) type();
  }

  quit(): void {
    this.quitGuard(() => {
      for (const listener of this.quitListeners) listener();
    });
  }

  warn(text: string): void {
    this.warning = text;
  }

  press(key: KeyEvent, isRepeat: boolean): void {
    if (this.typedAhead) this.typedAhead.push(() => this.press(key, isRepeat));
    else this.watched(() => this.obeyKey(key, isRepeat));
  }

  private obeyKey(key: KeyEvent, isRepeat: boolean): void {
    const scene = this.top;
    if (!scene) return;
    this.reader.noteCommand();
    if (!isRepeat) this.warning = undefined;
    if (scene.catchKey) {
      scene.catchKey({ name: key.name, isRepeat });
      return;
    }
    // A key that interrupts does its own work too, except the one that only means "stop".
    if (!isRepeat && scene.interrupt?.() && key.name === "esc") return;
    const field = scene.field?.();
    // A question mark is text only once something else has been typed.
    const isText = key.text !== "" && field?.hasTyping();
    if (HELP.keys.includes(key.name) && !isText && !actionFor(scene.keys, key.name)) {
      this.push(new KeysPanel(this, scene));
      return;
    }
    if (field && key.text !== "") {
      field.insert(key.text);
      return;
    }
    const action = actionFor(scene.keys, key.name);
    if (action) scene.act(action, { name: key.name, isRepeat });
    else field?.edit(key.name);
  }

  /**
   * Points at the last picture, which the caller keeps up to date. Returns whether anything may
   * have changed. While a scene loads, that picture is on its way out, and nothing is done.
   */
  point(event: MouseEvent): boolean {
    return !this.typedAhead && this.watched(() => this.obeyMouse(event));
  }

  private obeyMouse(event: MouseEvent): boolean {
    const { picture, keyLine } = this;
    const scene = this.top;
    if (!picture || !scene || !this.hasMouse) return false;
    if (event.gesture === "click") this.warning = undefined;
    return obeyGesture(event, { scene, picture, keyLine, press: (key) => this.press(key, false) });
  }

  /** Pasted text is never taken for commands: without a field, it is dropped. */
  paste(text: string): void {
    if (this.typedAhead) this.typedAhead.push(() => this.paste(text));
    else this.top?.field?.()?.insert(text);
  }

  isTyping(): boolean {
    return this.top?.field?.() !== undefined;
  }

  isMoving(): boolean {
    return this.top?.isMoving?.() ?? false;
  }

  tick(): void {
    this.watched(() => this.top?.tick?.());
  }

  get hasWorkAhead(): boolean {
    const scene = this.top;
    return !this.typedAhead && scene !== undefined && this.work.remainsFor(scene);
  }

  /** Does one slice of the top scene's work ahead. */
  workAhead(): void {
    const scene = this.top;

    const { picture } = this;
    const body = picture && { width: picture.width, height: picture.height - 1 };
    if (scene) this.work.doSlice(scene, body);
  }

  /** Returns where the terminal's own cursor goes, if it is to be seen. */
  draw(screen: Surface): Point | undefined {
    const { top } = this;
    if (!top) return undefined;
    if (this.settings.screenReader) return this.reader.draw(screen, top, this.warning);
    this.drawPicture(screen, top);
    return undefined;
  }

  private drawPicture(screen: Surface, top: Scene): void {
    this.picture = screen;
    const { width, height } = screen;
    const body = screen.part({ x: 0, y: 0, width, height: height - 1 });
    const shown = this.scenes.slice(Math.max(0, this.scenes.findLastIndex(isWholeScreen)));
    for (const scene of shown) {
      if (scene.isPanel) dim(body);
      clearTargets(screen);
      scene.draw(body);
    }
    this.keyLine.draw(screen.part({ x: 0, y: height - 1, width, height: 1 }), top);
    if (this.warning) drawWarning(body, this.warning);
  }

  /** Notes that `work` has thrown, if it does. */
  private watched<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.hasThrown = true;
      throw error;
    }
  }

  /** Keeps the bottom `count` scenes and puts `added` on top of them. */
  private keep(count: number, ...added: Scene[]): void {
    this.scenes.splice(count, Infinity, ...added);
    for (const listener of this.changeListeners) listener();
  }
}

function isWholeScreen(scene: Scene): boolean {
  return !scene.isPanel;
}
