/** The vaults, played alone. */
import { packOf } from "../../game/vault/vault.ts";
import { BUILT_IN } from "../../store/packs/names.ts";
import type { PackName } from "../../store/packs/pack-names.ts";
import { isSameVenue, type Venue } from "../../store/runs/keeping.ts";
import { Runs } from "../../store/runs/runs.ts";
import { VAULT_KEEPING } from "../../store/runs/vault.ts";
import {
  AT_RANDOM,
  type Deal,
  dealAt,
  type KeptVault,
  setupOf,
  slotFor,
} from "../../store/runs/vault-setup.ts";
import { SaveError } from "../../store/save-error.ts";
import type { PackText } from "../../world/pack/text.ts";
import { Banner } from "../scenes/lobby/banner.ts";
import { VaultLobby } from "../scenes/lobby/vault/scene.ts";
import { GATEWAY } from "../scenes/lobby/vault/view.ts";
import { VaultScene } from "../scenes/vault/scene.ts";
import { Hall, type WayOut } from "./hall.ts";
import { askForName, heroNamed } from "./hero-name.ts";
import type { Sitting } from "./sitting.ts";

const BOARD_ROWS = 24;

export function showVaultLobby(sitting: Sitting, close: () => void, pack: PackName): void {
  const vaults: Vaults = new Vaults(sitting, (from) => {
    sitting.navigator.replace(vaults.lobby(close, from));
  });
  sitting.navigator.push(vaults.lobby(close, slotFor(BUILT_IN[pack], AT_RANDOM)));
}

/** Goes straight to a game, begun if need be; or throws a `SaveError`. */
export function enterVault(sitting: Sitting, pack: PackText, deal: Deal): void {
  const { navigator } = sitting;
  const quit = () => navigator.quit();
  const vaults = new Vaults(sitting, "quit", pack);
  const slot = slotFor(pack, deal);
  if (!vaults.needsName(slot)) navigator.push(vaults.hall.gameAt(slot));
  else {
    navigator.push(vaults.lobby(quit, slot));
    vaults.hall.play(slot);
  }
}

/** The vaults' hall, and the packs that it can begin a game with. */
export class Vaults {
  readonly runs = new Runs(VAULT_KEEPING);
  readonly hall: Hall<KeptVault>;
  private readonly offered: PackText[];
  /** A game that has been opened can be played again, though its folder is unknown. */
  private readonly met = new Set<PackText>();
  /** What the player has called the next hero, or the last. */
  private typedName: string | undefined;

  /** `chosen` is offered before the built-in packs. */
  constructor(
    private readonly sitting: Sitting,
    wayOut: WayOut,
    chosen?: PackText,
  ) {
    this.offered = [...new Set([...(chosen ? [chosen] : []), ...Object.values(BUILT_IN)])];
    this.hall = new Hall<KeptVault>(
      sitting,
      {
        runs: this.runs,
        prepare: (slot, proceed) => this.prepare(slot, proceed),
        setUp: ({ venue }) => this.setUp(venue),
        sceneFor: (game) => {
          this.met.add(game.state.pack);
          return new VaultScene(sitting.navigator, game);
        },
        playHint: () => "play again",
        headFor() {
          const banner = new Banner(BOARD_ROWS);
          return (screen) => banner.draw(screen, GATEWAY);
        },
      },
      wayOut,
    );
  }

  lobby(close: () => void, picked: Venue): VaultLobby {
    const { runs, hall, offered } = this;
    return new VaultLobby(this.sitting.navigator, { runs, hall, close }, offered, picked);
  }

  needsName(slot: Venue): boolean {
    const pack = this.packAt(slot);
    return pack !== undefined && asksName(pack) && !this.runs.has(slot);
  }

  private prepare(slot: Venue, proceed: () => void): void {
    const { navigator } = this.sitting;
    if (!this.needsName(slot)) proceed();
    else {
      askForName(navigator, this.typedName ?? heroNamed(navigator.settings.heroName), (name) => {
        this.typedName = name;
        proceed();
      });
    }
  }

  private setUp(slot: Venue): KeptVault["setup"] {
    const pack = this.packAt(slot);
    if (!pack) {
      throw new SaveError("missing", "To play that pack, run: orrery play vault --pack FOLDER");
    }
    const typed = asksName(pack) ? this.typedName : undefined;
    const hero = typed ?? heroNamed(this.sitting.navigator.settings.heroName);
    return setupOf(pack, dealAt(slot), hero);
  }

  private packAt(slot: Venue): PackText | undefined {
    const isItsPack = (pack: PackText) => isSameVenue(slotFor(pack, dealAt(slot)), slot);
    return [...this.offered, ...this.met].find(isItsPack);
  }
}

function asksName(pack: PackText): boolean {
  return packOf(pack).rules.naming === "asked";
}
