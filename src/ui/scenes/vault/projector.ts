import type { VaultParts } from "../../../game/vault/vault.ts";
import { describeVaultEvents } from "../../words/vault.ts";
import { type MakeProjector, Projector } from "../replay/projector.ts";
import { VaultMessages } from "./messages.ts";
import { VaultPicture } from "./picture.ts";
import { VaultPlace } from "./place.ts";

export const projectVault: MakeProjector<VaultParts> = (first, settings) =>
  new Projector<VaultParts>(first, settings, {
    describe: describeVaultEvents,
    screenFor(view) {
      const [place, messages] = [new VaultPlace(view), new VaultMessages([])];
      return { place, messages, picture: new VaultPicture(messages, place) };
    },
  });
