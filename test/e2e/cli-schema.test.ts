import { beforeAll, describe, expect, test } from "bun:test";
import Ajv from "ajv";
import { COMMANDS } from "../../src/cli/commands.ts";
import { orrery } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

const GENERATORS = COMMANDS.filter(({ options }) =>
  options.some(({ flags }) => flags.startsWith("--seeds")),
);

/** Calls that bring out each generator's optional fields. */
const MORE_CALLS = {
  weapons: ["-n 300", "-n 0"],
  armour: ["-n 300"],
  ship: ["-n 1..12", "--wreck w1-4a", "--player"],
  system: ["-n 1..80 --day 12.5"],
  town: ["--inside --place p4a"],
  sky: ["-n 1..12 --day 12.5", "--days 0"],
  dungeon: ["-n 1..200", "--player"],
};

async function validatorFor(name) {
  const ajv = new Ajv({ strict: true });
  const validate = ajv.compile(JSON.parse((await orrery(["schema", name])).out));
  return (json) => (validate(json) ? "valid" : ajv.errorsText(validate.errors));
}

describe.each(GENERATORS.map(({ name }) => name))("the schema of %s", (name) => {
  let verdictOn = null;
  beforeAll(async () => {
    verdictOn = await validatorFor(name);
  });

  test.concurrent("fits what --json prints, as a record or a list", async () => {
    const more = (MORE_CALLS[name] ?? []).map((call) => `--seed 1312 ${call}`);
    const calls = ["--seed 7", "--seeds 1..3", ...more];
    const results = await Promise.all(calls.map((call) => orrery(`${name} ${call} --json`)));
    for (const { out } of results) expect(verdictOn(JSON.parse(out))).toBe("valid");
  });

  test.concurrent("allows a new field, but not a wrong or a missing one", async () => {
    const record = JSON.parse((await orrery(`${name} --seed 7 -f jsonl`)).lines[0]);
    expect(verdictOn({ ...record, addedLater: 1 })).toBe("valid");
    expect(verdictOn({ ...record, seed: 7 })).toContain("seed must be string");
    expect(verdictOn([{ ...record, edition: undefined }])).toContain("edition");
  });

  test.concurrent("describes its fields", async () => {
    expect((await orrery(["schema", name])).out).toContain("The seed that makes this again");
  });
});

test.concurrent("a layout that was read fits the dungeon's schema, and may gain fields too", async () => {
  const verdictOn = await validatorFor("dungeon");
  const [read] = JSON.parse(
    (await orrery("dungeon --from - --json", { input: "XXXXiDXXX\n" })).out,
  );
  expect(verdictOn([read, { ...read, addedLater: 1 }])).toBe("valid");
});

test.concurrent("what the doctor prints fits its schema", async () => {
  const verdictOn = await validatorFor("doctor");
  const report = JSON.parse((await orrery("doctor --json")).out);
  expect(verdictOn(report)).toBe("valid");
  expect(verdictOn({ ...report, findings: [{}] })).toContain("check");
});

test.concurrent("armor is armour", async () => {
  expect(JSON.parse((await orrery("schema armor")).out).title).toBe("orrery armour");
});

test.concurrent.each([
  ["schema", "missing command; give names, weapons"],
  ["schema --command ship", 'unknown option "--command"'],
  ["schema ship town", 'unexpected argument "town"'],
  ["schema galxy", "did you mean galaxy?"],
  ["completions", "bash, zsh or fish"],
  ["completions csh", 'unknown shell "csh"'],
])("`orrery %s` is a wrong call", async (call, message) => {
  const { out, err, code } = await orrery(call);
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toContain(message);
});
