import type { Surface } from "../../../core/surface.ts";
import type { VaultEvent } from "../../../game/vault/events.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import { type Settings, wantsStillness } from "../../../store/settings/settings.ts";
import type { Narration } from "../../reader/narration.ts";
import { describeVaultEvents } from "../../words/vault.ts";
import type { MakeProjector, Projector } from "../replay/projector.ts";
import { VaultMessages } from "./messages.ts";
import { VaultPicture } from "./picture.ts";
import { VaultPlace } from "./place.ts";

export const projectVault: MakeProjector<VaultView, VaultEvent> = (first, settings) =>
  new VaultProjector(first, settings);

/** The game's own screen, without its keys. */
class VaultProjector implements Projector<VaultView, VaultEvent> {
  private messages = new VaultMessages([]);
  private picture: VaultPicture;

  constructor(
    first: VaultView,
    private readonly settings: Readonly<Settings>,
  ) {
    this.picture = new VaultPicture(this.messages, new VaultPlace(first));
  }

  cut(view: VaultView): void {
    this.messages = new VaultMessages([]);
    this.picture = new VaultPicture(this.messages, new VaultPlace(view));
  }

  show(view: VaultView, events: readonly VaultEvent[]): void {
    this.messages.age();
    for (const line of describeVaultEvents(events, view)) this.messages.add(line);
    this.picture.place.show(view, events, !wantsStillness(this.settings));
  }

  settle(): void {
    this.picture.place.effects.clear();
  }

  draw(screen: Surface): void {
    this.picture.draw(screen, {});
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
