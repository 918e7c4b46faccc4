import { expect, test } from "bun:test";
import { span, wrapLine } from "../../../src/core/spans.ts";
import { inWords } from "../../../src/ui/widgets/in-words.ts";

test("a wrapped line keeps its words of one letter", () => {
  const [line] = wrapLine([span("A sword wants a straight run", 1)], 40);
  expect(inWords(line)).toBe("A sword wants a straight run");
});

test("the glyph before a name is left out", () => {
  expect(inWords([span("h ", 1), span("bilge-hound", 2)])).toBe("bilge-hound");
});
