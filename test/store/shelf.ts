/** Scratch folders of saves, and voyages to put in them. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EIGHT_WAYS, stepsBetween } from "../../src/core/geometry.ts";
import { followTipOff } from "../../src/game/voyage/boarding.ts";
import { newVoyage } from "../../src/game/voyage/voyage.ts";
import { decode, encode } from "../../src/store/format.ts";
import { SaveError, Saves } from "../../src/store/saves.ts";

const scratch = [];

export function scratchFolder() {
  scratch.push(mkdtempSync(join(tmpdir(), "orrery-store-")));
  return scratch.at(-1);
}

export function removeScratch() {
  for (const folder of scratch.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function voyageOf(name = "Ilo Vane", seed = "7") {
  return newVoyage(seed, { name, people: "cant", ship: "Slow Return" });
}

export function boarded(seed = "7", earlierTipOffs = 0) {
  const voyage = { ...voyageOf("Ilo Vane", seed), tipOffs: earlierTipOffs };
  followTipOff(voyage);
  return voyage;
}

/** Something that a careless player might do next. */
export function anyCommand(dice, { monsters, player, gear }) {
  const near = monsters.find((monster) => stepsBetween(monster, player) < 6);
  const index = dice.int(0, gear.stacks.length - 1);
  return dice.pick([
    { type: "step", step: dice.pick(EIGHT_WAYS) },
    { type: "run", step: dice.pick(EIGHT_WAYS) },
    near ? { type: "fire", at: { x: near.x, y: near.y } } : { type: "closeDoor" },
    { type: dice.pick(["reload", "wait"]) },
    dice.chance(0.1) ? { type: "drop", index, count: 1 } : { type: "take", index: 0, count: 9 },
  ]);
}

/** A closed character with 200 credits in the main file, and 100 in the kept copy. */
export function shelved(voyage = voyageOf(), folder = scratchFolder()) {
  const saves = new Saves(folder);
  const save = saves.create(voyage);
  voyage.credits = 200;
  save.write();
  save.close();
  const { id } = save;
  return { saves, folder, id, main: join(folder, `${id}.json`), copy: join(folder, `${id}.kept`) };
}

export function jsonAt(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

export function edit(path, change) {
  const json = jsonAt(path);
  change(json);
  writeFileSync(path, JSON.stringify(json));
}

/** What loads from a voyage's save after a change to its JSON. */
export function decodeEdited(voyage, change) {
  const json = JSON.parse(encode(voyage, new Date(0)).toString());
  change(json);
  return decode(Buffer.from(JSON.stringify(json)));
}

/** Every file in a folder, by name. */
export function filesIn(folder) {
  const read = (name) => [name, readFileSync(join(folder, name), "latin1")];
  return Object.fromEntries(readdirSync(folder).sort().map(read));
}

export function failureOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof SaveError) return { kind: error.kind, message: error.message };
    throw error;
  }
  throw new Error("nothing failed");
}
