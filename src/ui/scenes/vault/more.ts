import type { Surface } from "../../../core/surface.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { VAULT_MORE_KEYS } from "./keys.ts";
import type { VaultMessages } from "./messages.ts";
import type { VaultPicture } from "./picture.ts";

/** `--More--`: holds the game until each row of a turn's messages has been read. */
export class MoreScene implements Scene<keyof typeof VAULT_MORE_KEYS> {
  readonly title = "More";
  readonly keys = VAULT_MORE_KEYS;

  constructor(
    private readonly navigator: Navigator,
    private readonly picture: VaultPicture,
    private readonly messages: VaultMessages,
  ) {
    messages.page = 0;
  }

  act(action: keyof typeof VAULT_MORE_KEYS): void {
    const { messages } = this;
    const last = messages.pageCount - 1;
    messages.page = action === "close" ? last : (messages.page ?? 0) + 1;
    if (messages.page >= last) this.navigator.pop();
  }

  draw(screen: Surface): void {
    this.picture.draw(screen, { click: () => this.act("more") });
  }

  narrate(): Narration {
    return this.picture.narrate();
  }

  isMoving(): boolean {
    return this.picture.place.effects.isRunning;
  }

  tick(): void {
    this.picture.place.effects.tick();
  }
}
