import type { Surface } from "../core/surface.ts";
import { DEFAULT_SETTINGS, type Settings } from "../store/settings/settings.ts";
import type { KeyEvent } from "../terminal/events.ts";
import { actionFor } from "./keys.ts";
import { HELP, KeysPanel } from "./panels/keys-panel.ts";
import type { Navigator, Scene } from "./scene.ts";
import { dim, drawKeyLine, drawWarning } from "./widgets/chrome.ts";

/** The stack of scenes. Only the top one takes keys and ticks. */
export class Stage implements Navigator {
  private readonly scenes: Scene[] = [];
  private readonly changeListeners: (() => void)[] = [];
  private readonly quitListeners: (() => void)[] = [];
  private warning: string | undefined;

  constructor(readonly settings: Readonly<Settings> = DEFAULT_SETTINGS) {}

  /** Calls `listener` whenever another scene comes to the top. */
  onChange(listener: () => void): void {
    this.changeListeners.push(listener);
  }

  onQuit(listener: () => void): void {
    this.quitListeners.push(listener);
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

  quit(): void {
    for (const listener of this.quitListeners) listener();
  }

  warn(text: string): void {
    this.warning = text;
  }

  press(key: KeyEvent, isRepeat: boolean): void {
    const scene = this.scenes.at(-1);
    if (!scene) return;
    if (!isRepeat) this.warning = undefined;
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

  /** A paste goes into a text field or nowhere. */
  paste(text: string): void {
    this.scenes.at(-1)?.field?.()?.insert(text);
  }

  isTyping(): boolean {
    return this.scenes.at(-1)?.field?.() !== undefined;
  }

  isMoving(): boolean {
    return this.scenes.at(-1)?.isMoving?.() ?? false;
  }

  tick(): void {
    this.scenes.at(-1)?.tick?.();
  }

  draw(screen: Surface): void {
    const { width, height } = screen;
    const body = screen.part({ x: 0, y: 0, width, height: height - 1 });
    const shown = this.scenes.slice(Math.max(0, this.scenes.findLastIndex(isWholeScreen)));
    for (const scene of shown) {
      if (scene.isPanel) dim(body);
      scene.draw(body);
    }
    const top = this.scenes.at(-1);
    if (top) drawKeyLine(screen.part({ x: 0, y: height - 1, width, height: 1 }), top, HELP);
    if (this.warning) drawWarning(body, this.warning);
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
