import { counted } from "../../../core/words.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import { type Choice, MenuPanel } from "../../panels/menu-panel.ts";
import { PAUSE_KEYS } from "../../panels/pause-menu.ts";
import type { Navigator } from "../../scene.ts";
import { levelWords } from "../../words/vault-ground.ts";

interface Ways {
  leaving: string | undefined;
  quit(): void;
  giveUp(): void;
}

export function showVaultMenu(navigator: Navigator, view: VaultView, ways: Ways): void {
  const { manual, settings, quit } = PAUSE_KEYS;
  const choices: Choice[] = [
    { label: ways.leaving ?? "Save and close", key: quit.keys[0], choose: ways.quit },
    { label: "Carry on" },
    { label: manual.help, key: manual.keys[0], choose: () => navigator.showManual() },
    { label: settings.help, key: settings.keys[0], choose: () => navigator.showSettings() },
    { label: "Give up", choose: () => confirmGivingUp(navigator, view, ways.giveUp) },
  ];
  const text = [`${view.title}. ${view.hero.name}, on ${levelWords(view)}.`];
  navigator.push(new MenuPanel(navigator, { title: "Paused", text, choices }));
}

export function confirmGivingUp(navigator: Navigator, view: VaultView, giveUp: () => void): void {
  const score =
    view.victory === "foe" ? "what you have done" : counted(view.hero.gold, "gold piece");
  const text = [`The game ends for good, and you score ${score}.`];
  const choices = [
    { label: "Carry on", key: "n" },
    { label: "Give up", key: "y", choose: giveUp },
  ];
  navigator.push(new MenuPanel(navigator, { title: "Give up?", text, choices }));
}
