/**
 * Hours at the helm, every tick drawn and encoded: mining, flying in, and on to the next
 * place, system after system. Prints what memory holds at each mark, for scripts/benches/memory.ts.
 */
import { heapStats } from "bun:jsc";
import { THEME } from "../../src/art/theme.ts";
import { Surface } from "../../src/core/surface.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { Frames } from "../../src/terminal/frames.ts";
import { Router } from "../../src/ui/router.ts";
import { Session } from "../../src/ui/session.ts";
import { Stage } from "../../src/ui/stage.ts";
import { galaxyOf } from "../../src/world/space/galaxy.ts";
import { systemOf } from "../../src/world/space/system.ts";
import { Pilot } from "../bots/pilot.ts";
import { flying } from "../game/voyage/voyages.ts";

const [ticksInAll, ticksToAMark] = process.argv.slice(2).map(Number);
const PLACES_A_SYSTEM = 3;
const TONS_A_PLACE = 4;

const voyage = flying();
const stage = new Stage();
const file = { voyage, write() {}, async writeSlowly() {}, close() {} };
const keyboard = { heldKeys: () => true, isDown: () => false };
const router = new Router(stage, new Session(file, () => {}), keyboard);
const screen = Surface.blank(120, 40);
const frames = new Frames("24-bit");
const log = { marks: [], places: 0, systems: 0 };
let ticks = 0;

/** The pilot has played the tick, so the scene is only told of it. */
function show(controls, events) {
  const scene = stage.scenes.at(-1);
  scene.painter.tick(controls, events);
  scene.report(events);
  screen.fill(THEME.space);
  stage.draw(screen);
  frames.encode(screen.cells);
  if (++ticks % ticksToAMark === 0) mark();
}

function mark() {
  Bun.gc(true);
  log.marks.push({ heap: heapStats().heapSize, resident: process.memoryUsage.rss() });
  if (ticks < ticksInAll) return;
  console.log(JSON.stringify(log));
  process.exit(0);
}

function work(place: string) {
  router.perform({ type: "travel", place });
  log.places++;
  voyage.ship.ore = {};
  const pilot = new Pilot(voyage, surroundingsOf(voyage).locale, show);
  pilot.mine(TONS_A_PLACE);
  pilot.flyTo({ x: 0, y: 0 }, 30);
}

/** Takes a lane to somewhere new, if there is one. */
function jump(visited: number[]) {
  const here = voyage.whereabouts.system;
  const ends = galaxyOf(voyage.seed).lanes.map(({ from, to }) => [from, to]);
  const near = ends.filter((pair) => pair.includes(here)).flat();
  const [system] = near.toSorted((a, b) => visited.lastIndexOf(a) - visited.lastIndexOf(b));
  voyage.ship.fuel = 4;
  router.perform({ type: "jump", system });
  if (voyage.whereabouts.system === here) throw new Error(`The jump to ${system} was refused.`);
  log.systems++;
}

router.carryOn();
for (const visited = []; ; jump(visited)) {
  visited.push(voyage.whereabouts.system);
  const { places } = systemOf(voyage.seed, voyage.whereabouts.system);
  for (const { id } of places.slice(0, PLACES_A_SYSTEM)) work(id);
}
