/** Locks, kills and limits, with real processes. */
import { afterEach, expect, setDefaultTimeout, test } from "bun:test";
import { Dice } from "../../src/core/dice.ts";
import { boarded, failureOf, filesIn, jsonAt, removeScratch, shelved } from "./shelf.ts";

const PLAYER = [process.execPath, require.resolve("./player.ts")];
const children = [];

setDefaultTimeout(60_000);
afterEach(async () => {
  await Promise.all(children.splice(0).map(kill));
  removeScratch();
});

/** Starts a player, and waits until it has said something. */
async function start(...args) {
  const child = Bun.spawn([...PLAYER, ...args], { stdin: "pipe" });
  children.push(child);
  const reader = child.stdout.getReader();
  const first = Buffer.from((await reader.read()).value).toString();
  reader.releaseLock();
  return { child, first };
}

function kill(child) {
  child.kill("SIGKILL");
  return child.exited;
}

test("a second process can't open or remove a character until the first is killed", async () => {
  const { saves, folder, id } = shelved();
  const { child } = await start(folder, id, "hold");
  const refusal = {
    kind: "locked",
    message: `${id}.json is open in another Orrery. Quit that one first.`,
  };
  expect(saves.list()).toMatchObject([{ isOpenElsewhere: true }]);
  expect(failureOf(() => saves.open(id))).toEqual(refusal);
  expect(failureOf(() => saves.remove(id))).toEqual(refusal);

  await kill(child);
  expect(filesIn(folder)).toHaveProperty([`${id}.lock`]);
  expect(saves.list()).toMatchObject([{ isOpenElsewhere: false }]);
  expect(saves.open(id).voyage.credits).toBe(200);
});

test("killed at each step of an ordinary and a final write, a character loads whole", async () => {
  const outcomes = new Set();
  for (let step = 1, isKilled = true; isKilled; step++) {
    const { saves, folder, id, copy } = shelved();
    const child = Bun.spawn([...PLAYER, folder, id, "die-at", String(step)]);
    await child.exited;
    isKilled = child.signalCode === "SIGKILL";
    const [{ credits }] = saves.list();
    if (credits === 202) expect(jsonAt(copy).credits).toBe(202);
    const save = saves.open(id);
    save.close();
    expect(save.notices).toEqual([]);
    expect(Object.keys(filesIn(folder))).toEqual([`${id}.json`, `${id}.kept`]);
    outcomes.add(credits);
  }
  expect([...outcomes]).toEqual([200, 201, 202]);
});

test("killed at random while saving flat out, a character loses no finished write", async () => {
  const { saves, folder, id } = shelved(boarded());
  const dice = Dice.at("1", "kills");
  for (let round = 0; round < 6; round++) {
    const { child, first } = await start(folder, id, "churn");
    await Bun.sleep(dice.int(0, 30));
    await kill(child);
    let said = first;
    for await (const chunk of child.stdout) said += Buffer.from(chunk);
    const lastFinished = Number(said.trim().split("\n").at(-1));
    const save = saves.open(id);
    save.close();
    expect(save.notices).toEqual([]);
    expect(save.voyage.credits - lastFinished).toBeOneOf([0, 1]);
  }
});

test("under a limit on file size, the old save stays and the player is told", async () => {
  const { folder, id } = shelved(boarded());
  const before = filesIn(folder);
  const limited = ["sh", "-c", 'ulimit -f 2 && exec "$@"', "sh", ...PLAYER, folder, id, "once"];
  const said = await Bun.spawn(limited).stdout.text();
  expect(said).toBe(`Can't save ${id}.json: it is over the limit on file size.\n`);
  expect(filesIn(folder)).toEqual(before);
});
