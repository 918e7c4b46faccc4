import { expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { describeVoyageEvent } from "../../../src/ui/words/voyage.ts";

test("a tow's bill gives its whole cost, and any of it that you owe", () => {
  const bill = (paid, owed) =>
    lineText(
      describeVoyageEvent({ type: "towed", site: { name: "Tessaly" }, days: 9, paid, owed }),
    );
  expect(bill(270, 0)).toEndWith("It costs 270 credits.");
  expect(bill(100, 170)).toEndWith("It costs 270 credits, and you are left owing 170 credits.");
});
