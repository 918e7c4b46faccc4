/** Sending a frame down a mine, with the miner at the link. */
import { driveDown } from "../../game/delves/frames.ts";
import { land } from "./flying.ts";
import { goAshore } from "./walking.ts";

/** One new frame, as far as that depth or its death. If it lives, it is left standing. */
export function sound(captain, depth) {
  land(captain);
  goAshore(captain);
  if (captain.voyage.delves.frames.mines) {
    captain.send({ type: "giveUpFrame" });
    captain.send({ type: "dropLink" });
  }
  captain.send({ type: "hireFrame" });
  driveDown(captain.voyage, depth, (command) => captain.drive(command));
  captain.send({ type: "dropLink" });
}
