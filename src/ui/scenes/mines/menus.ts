import type { MineView } from "../../../game/mines/view.ts";
import { sizeText } from "../../../world/mine/mine.ts";
import { MINE_MENU_KEYS } from "../../panels/local-keys.ts";
import { type Choice, MenuPanel } from "../../panels/menu-panel.ts";
import { choiceFor, PAUSE_KEYS } from "../../panels/pause-menu.ts";
import type { Navigator } from "../../scene.ts";
import { showHelp } from "./help.ts";

interface Ways {
  leaving?: string | undefined;
  quit(): void;
  giveUp(): void;
}

export function showMineMenu(navigator: Navigator, view: MineView, ways: Ways): void {
  const { manual, settings, quit } = PAUSE_KEYS;
  const choices: Choice[] = [
    { label: ways.leaving ?? "Save and close", key: quit.keys[0], choose: ways.quit },
    { label: "Carry on" },
    choiceFor(MINE_MENU_KEYS.guide, () => showHelp(navigator, "symbols")),
    { label: manual.help, key: manual.keys[0], choose: () => navigator.showManual() },
    { label: settings.help, key: settings.keys[0], choose: () => navigator.showSettings() },
    { label: "Give up", choose: () => confirmGivingUp(navigator, view, ways) },
  ];
  const text = [
    `${view.mine.name}, ${sizeText(view.mine)}. ${view.name}, attempt ${view.attempt}.`,
  ];
  navigator.push(new MenuPanel(navigator, { title: "Paused", text, choices }));
}

function confirmGivingUp(navigator: Navigator, { hero }: MineView, { giveUp }: Ways): void {
  const text = [`The game ends for good, with a score of ${hero.xp}. Your heir keeps your maps.`];
  const choices = [{ label: "Carry on" }, { label: "Give up", key: "y", choose: giveUp }];
  navigator.push(new MenuPanel(navigator, { title: "Give up?", text, choices }));
}
