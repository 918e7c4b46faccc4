import type { MineParts } from "../../../game/mines/mines.ts";
import type { MineView } from "../../../game/mines/view.ts";
import { sizeText } from "../../../world/mine/mine.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import { MINE_MENU_KEYS } from "../../panels/local-keys.ts";
import { choiceFor } from "../../panels/pause-menu.ts";
import type { Navigator } from "../../scene.ts";
import { type KeptGame, showGameMenu } from "../../turns/kept-game.ts";
import { showHelp } from "./help.ts";

export function showMineMenu(
  navigator: Navigator,
  game: KeptGame<MineParts>,
  view: MineView,
  giveUp: () => void,
): void {
  showGameMenu(navigator, game, {
    text: `${view.mine.name}, ${sizeText(view.mine)}. ${view.name}, attempt ${view.attempt}.`,
    local: [choiceFor(MINE_MENU_KEYS.guide, () => showHelp(navigator, "symbols"))],
    askToGiveUp: () => confirmGivingUp(navigator, view, giveUp),
  });
}

function confirmGivingUp(navigator: Navigator, { hero }: MineView, giveUp: () => void): void {
  const text = [`The game ends for good, with a score of ${hero.xp}. Your heir keeps your maps.`];
  askToConfirm(navigator, { title: "Give up?", text, no: "Carry on", yes: "Give up" }, giveUp);
}
