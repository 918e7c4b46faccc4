/** Coming back to a game whose pack's folder is no longer as it was. */
import { grouped } from "../../core/words.ts";
import { isSameVenue, type Venue } from "../../store/runs/keeping.ts";
import { type RunSummary, Runs } from "../../store/runs/runs.ts";
import { VAULT_KEEPING } from "../../store/runs/vault.ts";
import { type Deal, type KeptVault, slotFor } from "../../store/runs/vault-setup.ts";
import type { PackText } from "../../world/pack/text.ts";
import { type Choice, MenuPanel } from "../panels/menu-panel.ts";
import type { Sitting } from "./sitting.ts";
import { Vaults } from "./vault.ts";

type Game = RunSummary<KeptVault>;

/** The games in progress of every version of a pack, on one deal, the latest first. */
export function gamesOf(name: string, deal: Deal): Game[] {
  const isOfIt = ({ slot, state }: Game) =>
    slot.name === name && isSameVenue(slot, slotFor(state.pack, deal));
  return new Runs(VAULT_KEEPING).list().games.filter(isOfIt);
}

export function offerEdited(sitting: Sitting, game: Game, pack: PackText, deal: Deal): void {
  const slot = slotFor(pack, deal);
  const { hall } = openLobby(sitting, slot, pack);
  const giveUpFirst = () => {
    hall.attempt(() => {
      hall.endWith(game.slot, { type: "giveUp" });
      hall.play(slot);
    });
  };
  const choices: Choice[] = [
    { label: "Carry on, with the old text", key: "c", choose: () => hall.play(game.slot) },
    {
      label: "A new game, with the new text",
      note: "keeps both",
      key: "n",
      choose: () => hall.play(slot),
    },
    { label: "Give up the old game for a new one", key: "g", choose: giveUpFirst },
  ];
  const text = [`You have edited ${pack.name}.`, standingOf(game)];
  const { navigator } = sitting;
  navigator.push(new MenuPanel(navigator, { title: "The pack has changed", text, choices }));
}

/** `problem` says why its folder gives no pack. */
export function offerKept(sitting: Sitting, game: Game, problem: string): void {
  const { navigator } = sitting;
  const { hall } = openLobby(sitting, game.slot);
  const choices: Choice[] = [
    { label: "Carry on, with the old text", key: "c", choose: () => hall.play(game.slot) },
    { label: "Quit", key: "q", choose: () => navigator.quit() },
  ];
  const text = [problem, standingOf(game)];
  navigator.push(new MenuPanel(navigator, { title: "The pack can't be read", text, choices }));
}

function openLobby(sitting: Sitting, picked: Venue, pack?: PackText): Vaults {
  const quit = () => sitting.navigator.quit();
  const vaults = new Vaults(sitting, "quit", pack);
  sitting.navigator.push(vaults.lobby(quit, picked));
  return vaults;
}

function standingOf({ state }: Game): string {
  const progress = `${VAULT_KEEPING.progressOf(state)}, in turn ${grouped(state.turn)}`;
  return `${state.name} is at ${progress}. That game keeps the pack that it began with.`;
}
