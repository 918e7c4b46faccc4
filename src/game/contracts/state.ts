/** Contracts keep only facts. Days named here are whole, and a last day lasts until its end. */
import type { Board } from "../../content/contracts/boards.ts";
import type { TemplateKind } from "../../content/contracts/templates.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import type { People } from "../../content/peoples.ts";
import type { Keepsake } from "../../world/gear/item.ts";
import type { Lot } from "../trade/cargo.ts";
import type { Spot } from "../voyage/spot.ts";

export interface Person {
  name: string;
  people: People;
}

/** A wreck or a ruin. */
export interface Den {
  /** Null for a ruin. */
  wreckId: string | null;
  name: string;
  danger: number;
}

export type Load = { type: "keepsake"; item: Keepsake } | { type: "passenger"; person: Person };

export type Task =
  /** Come out with it. */
  | { rule: "fetch"; den: Den; item: Keepsake; isHidden: boolean }
  | { rule: "slay"; den: Den; kind: MonsterKind; name: string }
  /** Lead them out alive. */
  | { rule: "rescue"; den: Den; person: Person }
  /** Land or dock with it. `festival` is the name of the one that a pilgrim is bound for. */
  | { rule: "deliver"; load: Load; festival: string | null }
  /** Land or dock with that many tons or pieces, from anywhere. There are enough at `source`. */
  | { rule: "supply"; lot: Lot; count: number; source: Spot; den: Den | null }
  /** Take a frame that deep in the mine of that name. It must be hired after the job is taken. */
  | { rule: "sound"; mine: string; depth: number }
  /** Reach its orbit. */
  | { rule: "survey" }
  /** Be there, landed or in orbit, at any time on `lastDay`. `event` is for `skyEventById`. */
  | { rule: "witness"; event: string };

export type Objective = Task & {
  at: Spot;
  /** Set by the world, if at all: a beacon's last day, a festival's first, a conjunction's own. */
  lastDay: number | null;
  isDone: boolean;
};

export interface Shift {
  people: People;
  by: number;
}

export interface Contract {
  /** Unique in the universe. */
  id: string;
  template: TemplateKind;
  board: Board;
  /** Where it was posted. */
  origin: Spot;
  client: Person;
  /** To be met in order, unless the template says otherwise. */
  objectives: Objective[];
  pay: number;
  /** What finishing it does to your standing, the client's people first. */
  shifts: Shift[];
  takenDay: number;
  dueDay: number;
}

export const FAILURES = [
  "gaveUp",
  "late",
  /** Its beacon failed, or you emptied it and it drifted off. */
  "wreckLost",
  "keepsakeLost",
  "survivorDied",
  "opened",
] as const;
export type Failure = (typeof FAILURES)[number];

export interface Closed {
  contract: Contract;
  outcome: "completed" | Failure;
  day: number;
}

export const MAX_CLOSED = 40;

export interface Ledger {
  open: Contract[];
  /** The last `MAX_CLOSED`, oldest first. */
  closed: Closed[];
  /** Of every contract, however long ago. */
  totals: { completed: number; failed: number; earned: number };
  standing: Partial<Record<People, number>>;
  /** Notices that you have taken down, until the day on which they would have gone anyway. */
  taken: { id: string; until: number }[];
}

export function newLedger(): Ledger {
  const totals = { completed: 0, failed: 0, earned: 0 };
  return { open: [], closed: [], totals, standing: {}, taken: [] };
}
