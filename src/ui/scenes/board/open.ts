import type { Board } from "../../../content/contracts/boards.ts";
import type { Journey } from "../../journey.ts";
import { BoardScene } from "./scene.ts";

export function openBoard(journey: Journey, board: Board): void {
  journey.navigator.push(new BoardScene(journey, board));
}
