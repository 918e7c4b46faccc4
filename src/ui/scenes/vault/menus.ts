import { counted } from "../../../core/words.ts";
import type { VaultParts } from "../../../game/vault/vault.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import type { Navigator } from "../../scene.ts";
import { type KeptGame, showGameMenu } from "../../turns/kept-game.ts";
import { levelWords } from "../../words/vault-ground.ts";

export function showVaultMenu(
  navigator: Navigator,
  game: KeptGame<VaultParts>,
  view: VaultView,
  giveUp: () => void,
): void {
  showGameMenu(navigator, game, {
    text: `${view.title}. ${view.hero.name}, on ${levelWords(view)}.`,
    askToGiveUp: () => confirmGivingUp(navigator, view, giveUp),
  });
}

export function confirmGivingUp(navigator: Navigator, view: VaultView, giveUp: () => void): void {
  const score =
    view.victory === "foe" ? "what you have done" : counted(view.hero.gold, "gold piece");
  const text = [`The game ends for good, and you score ${score}.`];
  askToConfirm(navigator, { title: "Give up?", text, no: "Carry on", yes: "Give up" }, giveUp);
}
