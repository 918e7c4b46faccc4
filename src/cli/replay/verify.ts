import { openRecording } from "../../store/recordings/open.ts";
import { verify } from "../../store/recordings/verify.ts";
import { resultInWords } from "../../ui/scenes/replay/words.ts";
import { writeVerdict } from "../output.ts";

/** Asking to verify what can't be is a wrong call, which leaves 1 for a file that is at fault. */
const EXIT = { confirmed: 0, refuted: 1, unverifiable: 2 };

/** Prints one line, whose first word is the verdict. */
export async function verifyFile(path: string): Promise<number> {
  const recording = await openRecording(path);
  const outcome = verify(recording);
  const { nouns } = recording.recorded;
  const detail =
    outcome.verdict === "confirmed" ? resultInWords(outcome.result, nouns) : outcome.reason;
  return writeVerdict([`${outcome.verdict}: ${detail}\n`], EXIT[outcome.verdict]);
}
