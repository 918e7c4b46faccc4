import type { RecordedName } from "../../../store/recordings/games.ts";
import type { Recording } from "../../../store/recordings/recording.ts";
import type { MakeProjector } from "./projector.ts";

/** The compiler asks for an entry here for each of `RECORDED_GAMES`. */
const PROJECTORS: Record<RecordedName, () => Promise<MakeProjector<never, never>>> = {
  mines: async () => (await import("../mines/projector.ts")).projectMine,
  vault: async () => (await import("../vault/projector.ts")).projectVault,
};

/** A recording's frames have passed the schemas of the same game, so they are of the right types. */
export async function projectorFor({
  header,
}: Recording): Promise<MakeProjector<unknown, unknown>> {
  return (await PROJECTORS[header.game]()) as MakeProjector<unknown, unknown>;
}
