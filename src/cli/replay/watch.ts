import { openRecording } from "../../store/recordings/open.ts";
import { playAlone } from "../../ui/app.ts";
import { prepareReplay } from "../../ui/scenes/replay/show.ts";
import { UsageError } from "../errors.ts";
import { isTerminal } from "../output/descriptors.ts";

/** Whatever is wrong with the file is said before the terminal is taken. */
export async function watch(path: string, speed: number | undefined): Promise<number> {
  const begin = await prepareReplay(await openRecording(path));
  if (!isTerminal("stdout")) {
    throw new UsageError("watching needs a terminal; for a pipe, add --format cast or --verify");
  }
  return playAlone(({ navigator }) => begin(navigator, { speed, close: () => navigator.quit() }));
}
