/** What each gesture of the mouse does to the scene on top. */

import type { Point } from "../core/geometry.ts";
import type { Surface } from "../core/surface.ts";
import type { KeyEvent, MouseEvent } from "../terminal/events.ts";
import { isOutsideSheet, targetAt } from "./pointer.ts";
import type { Scene } from "./scene.ts";
import type { KeyLine } from "./widgets/key-line.ts";

/** What the mouse is pointed at. */
interface Showing {
  scene: Scene;
  /** As it was last drawn, with all that was offered on it. */
  picture: Surface;
  keyLine: KeyLine;
  press(key: KeyEvent): void;
}

/** Returns whether anything may have changed. */
export function obeyGesture({ gesture, x, y }: MouseEvent, showing: Showing): boolean {
  const cell = { x, y };
  if (gesture === "move") return hover(showing, cell);
  if (gesture === "click") click(showing, cell);
  else if (gesture === "rightClick") showing.press(tap("esc"));
  else return turnWheel(showing, cell, gesture === "wheelUp" ? -1 : 1);
  return true;
}

function hover({ picture, keyLine }: Showing, cell: Point): boolean {
  const hasHintChanged = keyLine.pointAt(cell);
  const found = targetAt(picture, cell, "hover");
  found?.target.hover?.(found.at);
  return hasHintChanged || found !== undefined;
}

function click({ scene, picture, keyLine, press }: Showing, cell: Point): void {
  const hint = keyLine.keyAt(cell);
  if (hint) {
    press(tap(hint));
    return;
  }
  const found = targetAt(picture, cell, "click");
  scene.interrupt?.();
  found?.target.click?.(found.at);
  if (found?.target.action) askFor(scene, found.target.action);
  if (!found && isOutsideSheet(picture, cell)) press(tap("esc"));
}

/** With no target to take it, the wheel asks for `up` or `down`, which never walk or thrust. */
function turnWheel({ scene, picture }: Showing, cell: Point, by: 1 | -1): boolean {
  const found = targetAt(picture, cell, "wheel");
  if (!found) return askFor(scene, by > 0 ? "down" : "up");
  found.target.wheel?.(by);
  return true;
}

/** Returns whether the scene has such an action. */
function askFor(scene: Scene, action: string): boolean {
  const binding = scene.keys[action];
  if (binding) scene.act(action, { name: binding.keys[0] ?? "", isRepeat: false });
  return binding !== undefined;
}

/** A key as the mouse presses it: it never types. */
function tap(name: string): KeyEvent {
  return { type: "key", name, code: name, text: "", phase: "press" };
}
