import { expect, test } from "bun:test";
import { Surface } from "../../../../src/core/surface.ts";
import { arrive } from "../../../../src/game/flight/arrival.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { FlightScene } from "../../../../src/ui/scenes/flight/scene.ts";
import { Stage } from "../../../../src/ui/stage.ts";
import { MessageStrip } from "../../../../src/ui/widgets/message-strip.ts";
import { skyEvents } from "../../../../src/world/sky/events.ts";
import { omensIn } from "../../../../src/world/sky/omens.ts";
import { systemOf } from "../../../../src/world/space/system.ts";
import { pilot } from "../maps/rig.ts";

const SEED = "1312";
const SYSTEM = systemOf(SEED, 1);
const EVENTS = skyEvents(SYSTEM, 10, 200);
const CONJUNCTION = EVENTS.find(({ type }) => type === "conjunction");

function voyageAt(place, day) {
  const voyage = { ...pilot(SEED, { system: 1, day }), boardings: [{}] };
  voyage.whereabouts.place = place;
  voyage.flight = arrive(surroundingsOf(voyage).locale, [], day);
  return voyage;
}

function helm(voyage, width = 120, height = 40) {
  const stage = new Stage();
  const scene = new FlightScene({
    navigator: stage,
    session: { voyage, touch() {}, saveSoon() {} },
    messages: new MessageStrip(voyage.messages),
    guide: { draw() {}, narrate: () => [] },
    keyboard: { heldKeys: () => true, isDown: () => false },
  });
  stage.push(scene);
  const screen = Surface.blank(width, height);
  function look() {
    stage.draw(screen);
    return screen.rows().join("\n");
  }
  function point(gesture, text) {
    const rows = look().split("\n");
    const y = rows.findIndex((row) => row.includes(text));
    stage.point({ type: "mouse", gesture, x: rows[y].indexOf(text), y });
  }
  return { scene, look, point };
}

function underOmen() {
  return omensIn(SYSTEM, 10, 400)
    .filter(({ mood }) => mood === "stirred")
    .flatMap(({ places, firstDay }) => places.map((place) => voyageAt(place, firstDay + 1)))
    .find((voyage) => surroundingsOf(voyage).locale.wrecks.length === 1);
}

test.each([
  [120, 40],
  [80, 24],
])("at %i by %i, each kind of event is captioned, listed, told and narrated", (width, height) => {
  for (const kind of ["Conjunction", "Opposition", "Alignment", "Perihelion", "Passage"]) {
    const event = EVENTS.find(({ type }) => type === kind.toLowerCase());
    const { scene, look } = helm(voyageAt(event.seenFrom, event.day), width, height);
    const lastWord = event.sign.split(" ").at(-1);
    expect(
      look()
        .split("\n")
        .slice(0, height - 3)
        .join(),
    ).toContain(lastWord);
    expect(look()).toMatch(new RegExp(`✦ ${kind} +now`));
    expect(look()).toContain("In the sky: ");
    expect(scene.narrate().status.join()).toContain(`${event.sign} (now).`);
  }
});

test("an event is told once, named under the mouse, and leaves a still ship still", () => {
  const voyage = voyageAt(CONJUNCTION.seenFrom, CONJUNCTION.day);
  voyage.flight.rocks = [];
  helm(voyage);
  const { scene, look, point } = helm(voyage);
  expect(voyage.messages.map(({ count }) => count)).toEqual([1]);
  point("move", "Suliith meets");
  expect(look()).toContain("Conjunction, now");
  expect(scene.isMoving()).toBe(false);
});

test("an omen is on the wreck's label, in the panel, in the autopilot's menu and in words", () => {
  const { scene, look } = helm(underOmen());
  expect(look()).toMatch(/stirred \d\.\d km/);
  expect(look()).toContain("Wrecks stirred");
  expect(scene.narrate().status.join()).toContain("An omen lies on the wrecks. Stirred by");
  scene.act("autopilot", { isRepeat: false });
  expect(look()).toMatch(/Autopilot.*Stirred by.*Any flying key/is);
  // It is told once, over the list: beside a wreck's danger it would read "quiet, quietened".
  expect(look()).not.toContain(", stirred");
});

test("a wreck that the Great Orrery needs has its sign, and a click on its row flies there", () => {
  const voyage = underOmen();
  const { beacon } = surroundingsOf(voyage).locale.wrecks[0];
  voyage.thread.begunDay = 0;
  voyage.thread.search.wreckId = beacon.id;
  const { look, point } = helm(voyage);
  point("click", `☼ ${beacon.name.slice(0, 8)}`);
  expect(look()).toContain("AUTOPILOT ON");
});
