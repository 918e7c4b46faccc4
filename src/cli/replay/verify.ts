import { openRecording } from "../../store/recordings/open.ts";
import { verify } from "../../store/recordings/verify.ts";
import { resultInWords } from "../../ui/scenes/replay/words.ts";
import { writeAll } from "../output.ts";

/** Asking to verify what can't be is a wrong call, which leaves 1 for a file that is at fault. */
const EXIT = { confirmed: 0, refuted: 1, unverifiable: 2 };

/** Prints one line, whose first word is the verdict. */
export async function verifyFile(path: string): Promise<number> {
  const recording = await openRecording(path);
  const outcome = verify(recording);
  const { nouns } = recording.recorded;
  const isConfirmed = outcome.verdict === "confirmed";
  const detail = isConfirmed ? resultInWords(outcome.result, nouns) : outcome.reason;
  // The exit code must tell the verdict even if nobody reads the line.
  await writeAll([`${outcome.verdict}: ${detail}\n`]).catch((error) => {
    if (isConfirmed) throw error;
  });
  return EXIT[outcome.verdict];
}
