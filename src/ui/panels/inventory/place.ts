import type { Line } from "../../../core/spans.ts";
import type { Holdings, ItemCommand } from "../../../game/items/commands.ts";
import type {
  Armourer,
  ArmourerCommand,
  ArmourerEvent,
  Patron,
} from "../../../game/trade/armourer/commands.ts";
import type { Sorter } from "./sorter.ts";

/** An armourer's counter, and you at it. */
export interface Counter extends Armourer {
  name: string;
  greeting: Line;
  patron: Readonly<Patron>;
  /** A newcomer's step in hand. */
  step(): Line | undefined;
  deal(command: ArmourerCommand): ArmourerEvent;
}

/** The scene that the inventory is open over. The panel chooses, and the place carries it out. */
export interface InventoryPlace extends Sorter {
  holdings(): Holdings;
  /** Whether you can be hurt here, and so whether using things takes a turn. */
  readonly takesTurns: boolean;
  /** At a counter the rack is beside the pack, and the lockers are listed with it. */
  readonly counter?: Counter;
  /** Calls `close` before anything that takes a turn, so that the player sees what came of it. */
  perform(command: ItemCommand, close: () => void): Line[];
}
