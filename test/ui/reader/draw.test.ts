import { expect, test } from "bun:test";
import { THEME } from "../../../src/art/theme.ts";
import { span } from "../../../src/core/spans.ts";
import { Surface } from "../../../src/core/surface.ts";
import { addMessage } from "../../../src/game/turns/messages.ts";
import { Frames } from "../../../src/terminal/frames.ts";
import { Reader } from "../../../src/ui/reader/draw.ts";
import { TextField } from "../../../src/ui/widgets/text-field.ts";

const KEYS = {
  move: { keys: ["up"], help: "Move", hint: "move", shown: "←↑↓→" },
  take: { keys: ["g"], help: "Pick up", hint: "pick up" },
};

/** A scene at 80x24, and what a reader that speaks whatever is written would say of it. */
function listenTo(narration, more = {}) {
  const clock = { time: 0 };
  const reader = new Reader(() => clock.time);
  const scene = { title: "Wreck", keys: KEYS, narrate: () => ({ ...narration }), ...more };
  const screen = Surface.blank(80, 24);
  const frames = new Frames("24-bit");
  function look() {
    const cursor = reader.draw(screen, scene);
    const written = Buffer.from(frames.encode(screen.cells, cursor)).toString();
    const heard = written.split(/\p{Cc}\[[\d;?]*[a-zA-Z]/u).filter((text) => text !== "");
    const rows = screen.rows();
    return { heard, rows, cursor, focus: rows[cursor.y] };
  }
  return { look, clock, command: () => reader.noteCommand() };
}

function inAWreck(more = {}) {
  const messages = [];
  const narration = { status: ["Health 20 of 20."], items: ["rat, 3 north"], news: { messages } };
  const tell = (...texts) => {
    for (const text of texts) addMessage(messages, [span(text, 0)]);
  };
  tell("Long ago.", "You come aboard.");
  const listener = listenTo(narration, more);
  return { ...listener, narration, tell, first: listener.look() };
}

test("a screen is heard from the top down, and then only the lines that change, whole", () => {
  const { first, look, command, narration, tell } = inAWreck();
  expect(first.heard).toEqual([
    "Wreck",
    "You come aboard.",
    "Health 20 of 20.",
    "rat, 3 north",
    "Keys: arrows move, g pick up, question mark for all keys.",
  ]);
  expect(look().heard).toEqual([]);

  command();
  tell("You miss.", "The rat bites.");
  narration.status = ["Health 19 of 20."];
  const { heard, rows, focus } = look();
  expect(heard).toEqual(["You miss. The rat bites.", "Health 19 of 20."]);
  expect(rows).not.toContain("You come aboard.");
  expect(focus).toBe("You miss. The rat bites.");
});

test("the same answer to the next command is heard again", () => {
  const { look, command, tell } = inAWreck();
  const answers = [1, 2, 3].flatMap(() => {
    command();
    tell("You miss.");
    return look().heard;
  });
  expect(answers).toEqual(["You miss.", "Again: You miss.", "Again, 3 running: You miss."]);
});

test("a blow like the last is heard, after a different one of yours", () => {
  const { look, command, tell } = inAWreck();
  for (const yours of ["You miss.", "You hit."]) {
    command();
    tell(yours, "The rat bites.");
    expect(look().heard).toEqual([`${yours} The rat bites.`]);
  }
});

test("lines that only move to make way for another are not heard again", () => {
  const { look, narration } = inAWreck();
  narration.status = ["Burning.", "Health 20 of 20."];
  expect(look().heard).toEqual(["Burning."]);
  narration.status = ["Health 20 of 20."];
  expect(look().heard).toEqual([]);
});

test("typing is heard a letter at a time, and a new suggestion whole", () => {
  const field = new TextField({ maxLength: 20 });
  const narrate = () => ({ status: [], items: [`Name: ${field.text}`], focus: 0 });
  const { look } = listenTo({}, { narrate, field: () => field });
  look();
  field.suggest("Ophelise");
  look();
  field.suggest("Odo");
  expect(look().heard).toEqual(["Name: Odo"]);
  field.insert("A");
  look();
  field.insert("d");
  expect(look().heard).toEqual(["d"]);
  field.edit("backspace");
  expect(look().heard).toEqual([]);
});

test("messages that come one by one are each heard once, however many there are", () => {
  const { look, tell } = inAWreck();
  for (let count = 0; count < 12; count++) {
    tell(`Message ${count}.`);
    expect(look().heard).toEqual([`Message ${count}.`]);
  }
});

test("a flood of messages is all told, and leaves the status on the screen", () => {
  const { look, command, tell } = inAWreck();
  const flood = Array.from({ length: 20 }, (_, count) => `Rat number ${count} bites you.`);
  command();
  tell(...flood);
  const { rows } = look();
  expect(rows.join(" ")).toContain(flood.join(" "));
  expect(rows).toContain("Health 20 of 20.");
});

test("a key that comes and goes is heard without the others", () => {
  let isOnLoot = false;
  const { look } = inAWreck({ offers: (action) => action === "move" || isOnLoot });
  isOnLoot = true;
  expect(look().heard).toEqual(["Also: g pick up."]);
});

test("what moves by itself is described every few seconds, on a key, and when it stops", () => {
  let isMoving = true;
  const { look, clock, command, narration, tell } = inAWreck({ isMoving: () => isMoving });
  const stepTo = (distance) => {
    narration.items = [`rat, ${distance} north`];
    return look().heard;
  };
  tell("A door opens.");
  expect(stepTo(4)).toEqual(["A door opens."]);
  clock.time += 6000;
  expect(stepTo(5)).toEqual(["rat, 5 north"]);
  command();
  expect(stepTo(6)).toEqual(["rat, 6 north"]);
  expect(stepTo(7)).toEqual([]);
  isMoving = false;
  expect(stepTo(8)).toEqual(["rat, 8 north"]);
});

test("the cursor follows the focus down a long list, which turns a page at a time", () => {
  const items = Array.from({ length: 50 }, (_, index) => `Item ${index + 1}`);
  const narration = { status: ["Pack"], items, focus: 0 };
  const { look } = listenTo(narration);
  let pages = 0;
  for (const [index, item] of items.entries()) {
    narration.focus = index;
    const { focus, heard } = look();
    expect(focus).toBe(item);
    if (heard.length > 0) pages++;
  }
  expect(pages).toBe(3);
});

test("a report too long for the screen, with no focus to move, is run together", () => {
  const items = Array.from({ length: 40 }, (_, index) => `Loss ${index + 1}.`);
  expect(listenTo({ status: [], items }).look().rows.join(" ")).toContain(items.join(" "));
});

test.each([
  ["", 6],
  ["Ada", 9],
  ["Ada ", 10],
  ["東京", 10],
  ["N", 7],
])("in a field that holds %p, the cursor is where the next letter goes", (text, x) => {
  const field = new TextField({ maxLength: 20 });
  field.insert(text);
  const narration = { status: [], items: ["People: Drift", `Name: ${text}`], focus: 1 };
  expect(listenTo(narration, { field: () => field }).look().cursor).toEqual({ x, y: 2 });
});

test("a scene without words of its own is read from its picture, less the ornament", () => {
  const draw = (screen) => {
    screen.write(10, 2, "▔▔▔▔▔▔▔▔▔▔▔▔", THEME.key);
    screen.write(10, 3, "WRECK", THEME.bright);
    screen.write(10, 5, "◆ iron     12 cr  ┃", THEME.text);
    screen.write(10, 6, "◆ cobalt   40 cr  │", THEME.text, THEME.selection);
  };
  const { heard, focus } = listenTo({}, { narrate: undefined, draw }).look();
  expect(heard.slice(0, -1)).toEqual(["Wreck", "iron, 12 credits", "cobalt, 40 credits"]);
  expect(focus).toBe("cobalt, 40 credits");
});

test("a picked item's detail changes without the list being spoken again", () => {
  const narration = { status: [], items: ["iron", "ice"], focus: 0, detail: ["Heavy.", "Cheap."] };
  const { look, command } = listenTo(narration);
  expect(look().heard.slice(1, 5)).toEqual(["iron", "ice", "Heavy.", "Cheap."]);
  command();
  Object.assign(narration, { focus: 1, detail: ["Cold."] });
  expect(look()).toMatchObject({ heard: ["Cold."], focus: "ice" });
});
