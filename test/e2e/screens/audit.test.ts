import { expect, test } from "bun:test";
import { Labels } from "../../../src/art/maps/labels.ts";
import { span } from "../../../src/core/spans.ts";
import { Surface } from "../../../src/core/surface.ts";
import { Column } from "../../../src/ui/widgets/column.ts";
import { Scroll } from "../../../src/ui/widgets/scroll.ts";
import { audit } from "./audit.ts";

/** Audits some drawing on a panel of 8 by 2, in a larger screen. */
function auditOf(draw) {
  const screen = Surface.blank(20, 6);
  return audit(screen, () => draw(screen.part({ x: 1, y: 1, width: 8, height: 2 })));
}

const lines = (surface, ...texts) => {
  const column = new Column(surface);
  for (const text of texts) column.line(text);
};

test("text past a panel's edge or foot is found, and half a wide character", () => {
  expect(auditOf((panel) => panel.write(0, 0, "too long!", 0)).flaws).toEqual([
    '"too long!" is cut off',
  ]);
  expect(auditOf((panel) => panel.write(7, 0, "星", 0)).flaws).toEqual(['"星" is cut off']);
  expect(auditOf((panel) => lines(panel, "a", "b", "c")).flaws).toEqual(['"c" is cut off']);
});

test("text that is written over or filled over is found", () => {
  const { flaws } = auditOf((panel) => {
    lines(panel, "fuel", "hold");
    panel.write(3, 0, "42", 0);
    panel.part({ x: 0, y: 1, width: 1, height: 1 }).fill(0);
  });
  expect(flaws).toEqual(['"fuel" is drawn over by "42"', '"hold" is drawn over']);
});

test("what can be scrolled to isn't lost, but what is past the end of the page is", () => {
  const { flaws } = auditOf((panel) => lines(new Scroll().window(panel, 3), "a", "b", "c", "d"));
  expect(flaws).toEqual(['"d" is cut off']);
});

test("an ellipsis is noted", () => {
  expect(auditOf((panel) => lines(panel, "jump coils")).shortened).toEqual(["jump co…"]);
});

test("a chart's label is found if it is drawn over, even one that is only signs", () => {
  const { flaws } = auditOf((panel) => {
    new Labels(panel).write({ x: 0, y: 0, width: 1, height: 1 }, [span("!$", 0)]);
    panel.put(2, 0, "*", 0);
  });
  expect(flaws).toEqual(['"!$" is drawn over']);
});
