/** `orrery play mines`. A game that can't be opened is refused before the terminal is taken. */
import { enterMines } from "../../ui/alone/mines.ts";
import { playAlone } from "../../ui/app.ts";
import { checkDaily, type MineChoice } from "./mine-options.ts";

export function playMines(choice: MineChoice): Promise<number> {
  checkDaily(choice);
  return playAlone((sitting) => enterMines(sitting, choice));
}
