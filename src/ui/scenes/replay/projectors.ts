import type { RecordedName } from "../../../store/recordings/games.ts";
import type { Recording } from "../../../store/recordings/recording.ts";
import type { MakeProjector } from "./projector.ts";

/** The compiler asks for an entry here for each of `RECORDED_GAMES`. */
const PROJECTORS = {
  mines: async () => (await import("../mines/projector.ts")).projectMine,
  vault: async () => (await import("../vault/projector.ts")).projectVault,
} satisfies Record<RecordedName, unknown>;

/** A recording's frames have passed the schemas of the same game, so they are of the right types. */
export async function projectorFor({ header }: Recording): Promise<MakeProjector> {
  return (await PROJECTORS[header.game]()) as MakeProjector;
}
