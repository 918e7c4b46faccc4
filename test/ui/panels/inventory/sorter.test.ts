import { expect, mock, test } from "bun:test";
import { openLockers } from "../../../../src/ui/panels/inventory/lockers.ts";
import { customer } from "../../../game/trade/customers.ts";
import { drive } from "./rig.ts";

test("a change of sort is the character's, and asks to be saved", () => {
  const session = { voyage: customer(), touch: mock() };
  drive((stage) => openLockers(stage, session)).type("8oO");
  expect(session.voyage.sort).toEqual({ by: "weight", isReversed: true });
  expect(session.touch).toHaveBeenCalledTimes(2);
});
