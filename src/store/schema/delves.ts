/** The schema for your claims, and for the games of your hired frames. */
import * as v from "valibot";
import { progressIn, stateOf } from "../../game/delves/frame.ts";
import {
  type Claim,
  claimAt,
  type Delves,
  type Frame,
  linkedFrame,
  type PartsOf,
} from "../../game/delves/state.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { type DelveGame, delveAt } from "../../world/delves/sites.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { type Schemas, tapeSchema } from "../recordings/tape.ts";
import { MESSAGES } from "./messages.ts";
import { INHERITANCE, MINE_SETUP, MINE_STATE } from "./mines.ts";
import { MINE_COMMAND } from "./mines-play.ts";
import { DAY, listOf, objectOf, type Schema, SYSTEM, TALLY, TEXT, wholeBetween } from "./parts.ts";
import { VAULT_SETUP, VAULT_STATE } from "./vault.ts";
import { VAULT_COMMAND } from "./vault-commands.ts";

/** More than any galaxy has mines and vaults. */
const MAX_CLAIMS = 1000;

const CLAIM = objectOf<Claim>({
  system: SYSTEM,
  place: TEXT,
  frames: wholeBetween(1),
  depth: TALLY,
  isWon: v.boolean(),
  maps: INHERITANCE,
});

export function delvesSchema(): Schema<Delves> {
  const mines = { setup: MINE_SETUP, state: MINE_STATE, command: MINE_COMMAND };
  const vault = { setup: VAULT_SETUP, state: VAULT_STATE, command: VAULT_COMMAND };
  return objectOf<Delves>({
    claims: listOf(CLAIM, MAX_CLAIMS),
    frames: objectOf<Delves["frames"]>({
      mines: v.nullable(frameSchema("mines", mines)),
      vault: v.nullable(frameSchema("vault", vault)),
    }),
    link: v.nullable(v.picklist(["mines", "vault"])),
  });
}

/** Whether each frame is at a claim, and at a site of its own game. */
export function areFramesOnTheMap({ seed, delves }: Voyage): boolean {
  const isPlaced = (frame: Frame) =>
    frame.system <= galaxyOf(seed).systems.length &&
    delveAt(seed, frame)?.game === frame.game &&
    claimAt(delves, frame).frames > 0;
  return Object.values(delves.frames).every((frame) => !frame || isPlaced(frame));
}

/** A link needs a frame at one end, and you on the ground at a site at the other. */
export function mendLink({ seed, delves, whereabouts }: Voyage): void {
  const isAtSite = () => whereabouts.post.at === "dock" && delveAt(seed, whereabouts);
  if (!linkedFrame(delves) || !isAtSite()) delves.link = null;
}

function frameSchema<Game extends DelveGame>(
  game: Game,
  schemas: Schemas<PartsOf[Game]>,
): Schema<Frame<Game>> {
  return v.pipe(
    objectOf<Frame<Game>>({
      game: v.literal(game),
      system: SYSTEM,
      place: TEXT,
      hiredDay: DAY,
      depth: TALLY,
      tape: tapeSchema(schemas),
      // It is checked below, once it has been made whole.
      progress: v.custom<Frame<Game>["progress"]>(() => true),
      messages: MESSAGES,
    }),
    v.rawTransform(({ dataset: { value: frame }, addIssue, NEVER }) => {
      const state = v.safeParse(schemas.state, stateOf(frame), { abortEarly: true });
      if (state.success) return { ...frame, progress: progressIn(game, state.output) };
      addIssue();
      return NEVER;
    }),
  );
}
