import { expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { describeSpotted } from "../../../src/ui/words/crawl.ts";

test("monsters of one kind share a line, and a quarry has its own", () => {
  const mite = (x, name) => ({
    type: "spotted",
    monster: { kind: "rust-mite", x, y: 0, isSeen: true, name },
  });
  const lines = describeSpotted([mite(2), mite(3, "Gnash"), mite(4)], { x: 0, y: 0 });
  expect(lines.map(lineText)).toEqual([
    "You see 2 rust-mites, the nearest 2 east.",
    "You see Gnash, a rust-mite, 3 east.",
  ]);
});
