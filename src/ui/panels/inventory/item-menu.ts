import type { KeyPress } from "../../scene.ts";
import { MenuPanel } from "../menu-panel.ts";

/** A menu that a held key can't choose from: the `enter` that opened it must not also sell. */
export class ItemMenu extends MenuPanel {
  override act(action: string, press?: KeyPress): void {
    const isMove = action === "up" || action === "down";
    if (isMove || !press?.isRepeat) super.act(action);
  }
}
