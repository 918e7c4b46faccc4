/** The vaults, played alone. */
import type { Venue } from "../../store/runs/keeping.ts";
import { Runs } from "../../store/runs/runs.ts";
import { VAULT_KEEPING } from "../../store/runs/vault.ts";
import { type KeptVault, setupAt } from "../../store/runs/vault-setup.ts";
import { SaveError } from "../../store/save-error.ts";
import { Banner } from "../scenes/lobby/banner.ts";
import { VaultLobby } from "../scenes/lobby/vault/scene.ts";
import { GATEWAY } from "../scenes/lobby/vault/view.ts";
import { VaultScene } from "../scenes/vault/scene.ts";
import { Hall } from "./hall.ts";
import { heroNamed } from "./hero-name.ts";
import type { Sitting } from "./sitting.ts";

const BOARD_ROWS = 24;

export function showVaultLobby(sitting: Sitting, close: () => void): void {
  const { navigator } = sitting;
  const runs = new Runs(VAULT_KEEPING);
  const lobbyAt = (slot?: Venue) => new VaultLobby(navigator, { runs, hall, close }, slot);
  const hall: Hall<KeptVault> = hallOf(sitting, runs, (from) => navigator.replace(lobbyAt(from)));
  navigator.push(lobbyAt());
}

/** Goes straight to the game in a slot, begun if need be; or throws a `SaveError`. */
export function enterVault(sitting: Sitting, slot: Venue): void {
  const { navigator } = sitting;
  const hall = hallOf(sitting, new Runs(VAULT_KEEPING), () => navigator.quit());
  navigator.push(hall.gameAt(slot));
}

function hallOf(sitting: Sitting, runs: Runs<KeptVault>, leave: (from: Venue) => void) {
  const { navigator } = sitting;
  return new Hall<KeptVault>(
    sitting,
    {
      runs,
      setUp({ venue }) {
        const setup = setupAt(venue, heroNamed(navigator.settings.heroName));
        if (!setup) throw new SaveError("missing", "This Orrery doesn't have that pack.");
        return setup;
      },
      sceneFor: (game) => new VaultScene(navigator, game),
      playHint: () => "play again",
      headFor() {
        const banner = new Banner(BOARD_ROWS);
        return (screen) => banner.draw(screen, GATEWAY);
      },
    },
    leave,
  );
}
