import type { MonsterKind } from "../../content/monsters.ts";
import type { People } from "../../content/peoples.ts";
import type { Keepsake } from "../../world/gear/item.ts";

/** What an errand puts aboard a wreck or in a ruin. Each tag is planted in a place only once. */
export type Plant = { tag: string } & (
  | {
      type: "keepsake";
      item: Keepsake;
      /** In a secret room, if there is one. */
      isHidden: boolean;
    }
  /** A monster with a name, hardier than the rest of its kind. */
  | { type: "quarry"; kind: MonsterKind; name: string }
  /** Once found, they follow you, and can be hurt. */
  | { type: "survivor"; name: string; people: People }
);
