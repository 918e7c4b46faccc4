/** What a voyage keeps of mines and vaults, and of the frames that it has sent down them. */
import type { DelveGame } from "../../world/delves/sites.ts";
import type { MineParts } from "../mines/mines.ts";
import type { Inheritance } from "../mines/state.ts";
import type { Tape } from "../recording/tape.ts";
import type { Message } from "../turns/messages.ts";
import type { VaultParts } from "../vault/vault.ts";
import { isSameSpot, type Spot } from "../voyage/spot.ts";

export interface PartsOf {
  mines: MineParts;
  vault: VaultParts;
}

/** Your record at one site. */
export interface Claim extends Spot {
  /** How many frames you have hired there. */
  frames: number;
  /** The deepest that any has reached. It has been paid for. */
  depth: number;
  /** Whether the bounty or the prize has been had. */
  isWon: boolean;
  /** What lost frames saw, where there are heirs. A frame that is down there has them instead. */
  maps: Inheritance;
}

/** A hired frame, and the game that it is playing. */
export interface Frame<Game extends DelveGame = DelveGame> extends Spot {
  game: Game;
  hiredDay: number;
  /** The depth that its days have been counted to. */
  depth: number;
  tape: Tape<PartsOf[Game]>;
  /** The game's state, less what the tape's setup holds already: see `stateOf`. */
  progress: Partial<PartsOf[Game]["state"]>;
  messages: Message[];
}

export interface Delves {
  claims: Claim[];
  /** One of each kind at most, so that a save holds one pack at most. */
  frames: { [Game in DelveGame]: Frame<Game> | null };
  /** The frame that you are driving. Until you drop the link you can do nothing else. */
  link: DelveGame | null;
}

export function newDelves(): Delves {
  return { claims: [], frames: { mines: null, vault: null }, link: null };
}

/** A blank one, which is not kept, where you have never hired. */
export function claimAt({ claims }: Delves, { system, place }: Spot): Claim {
  const known = claims.find((claim) => isSameSpot(claim, { system, place }));
  return known ?? { system, place, frames: 0, depth: 0, isWon: false, maps: {} };
}

export function frameAt({ frames }: Delves, spot: Spot): Frame | undefined {
  return Object.values(frames).find((frame) => frame && isSameSpot(frame, spot)) ?? undefined;
}

export function linkedFrame({ frames, link }: Delves): Frame | undefined {
  return (link && frames[link]) ?? undefined;
}
