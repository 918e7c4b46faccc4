import { expect, test } from "bun:test";
import { parseSeed } from "../../../src/core/seed.ts";
import { Form, LINES } from "../../../src/ui/scenes/creation/form.ts";

function formAt(line) {
  const form = new Form("1312", "7");
  form.move(LINES.indexOf(line));
  return form;
}

test.each(LINES)("stepping back on the %s line retraces the suggestions", (line) => {
  const form = formAt(line);
  const step = (by) => {
    form.step(by);
    return form.field().text;
  };
  const first = form.field().text;
  const [second, third] = [step(1), step(1)];
  expect(new Set([first, second, third]).size).toBe(3);
  expect([step(-1), step(-1)]).toEqual([second, first]);
  expect(step(-1)).not.toBe(first);
});

test("what was typed comes back after a step away", () => {
  const form = formAt("name");
  form.field().insert("Ada");
  form.step(1);
  form.step(-1);
  form.field().insert("h");
  expect(form.field().text).toBe("Adah");
});

test("another people changes the names on offer, but not one that was typed", () => {
  const form = formAt("name");
  form.field().insert("Ada");
  const ship = form.field("ship").text;
  form.move(1);
  form.step(1);
  expect(form.field("name").text).toBe("Ada");
  expect(form.field("ship").text).not.toBe(ship);
});

test.each([
  ["q", "qaari"],
  ["CANT", "cant"],
  ["high h", "high-house"],
  ["high-house", "high-house"],
  ["house", "high-house"],
  [" drift ", "drift"],
])("typing %p picks the people", (typed, people) => {
  const form = formAt("people");
  form.field().insert(typed);
  expect(form.finish().captain.people).toBe(people);
});

test.each([
  ["name", " \u200b ", "You need a name"],
  ["ship", "  ", "Your ship needs a name"],
  ["people", "elves", 'No people is called "elves"'],
  ["universe", "18446744073709551616", "out of range"],
  ["universe", "x".repeat(1500), "1500 characters long"],
])("a bad %s is refused from any line, and kept", (line, typed, why) => {
  const form = formAt(line);
  form.field().insert(typed);
  form.move(1);
  expect(form.finish()).toBeUndefined();
  expect(form.problem).toContain(why);
  expect([form.line, form.field().text]).toEqual([line, typed]);
});

test("names lose their stray spaces, and a phrase is a universe", () => {
  const form = formAt("name");
  form.field("name").insert("  Ada   Quill ");
  form.field("universe").insert("Tea Time");
  expect(form.finish()).toMatchObject({
    seed: parseSeed("tea time"),
    captain: { name: "Ada Quill" },
  });
});
