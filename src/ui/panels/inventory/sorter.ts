import { changeSort, type Sort, type SortCommand } from "../../../game/items/sorting.ts";
import type { Session } from "../../session.ts";

/** The order that the player keeps things in, and the way to change it. */
export interface Sorter {
  readonly sort: Readonly<Sort>;
  resort(command: SortCommand): void;
}

/** A character's own sort, which is saved with them. */
export function sorterOf(session: Session): Sorter {
  const { sort } = session.voyage;
  return {
    sort,
    resort(command) {
      changeSort(sort, command);
      session.touch();
    },
  };
}
