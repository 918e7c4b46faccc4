import { afterEach, beforeEach, describe, expect, test } from "bun:test";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { parse } from "smol-toml";
import { loadSettings, saveSettings } from "../../../src/store/settings/config.ts";
import { accepted, allowedBy, intended } from "../../../src/store/settings/setting.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../../src/store/settings/settings.ts";
import { kebab } from "../../../src/store/settings/spelling.ts";
import { edited, tomlOf } from "../../../src/store/settings/toml/edit.ts";

let home: string;
let path: string;

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), "orrery-"));
  path = join(home, "orrery/config.toml");
  fs.mkdirSync(dirname(path));
});
afterEach(() => fs.rmSync(home, { recursive: true }));

function load(content?, environment = {}) {
  if (content !== undefined) fs.writeFileSync(path, content);
  return loadSettings({ XDG_CONFIG_HOME: home, ...environment });
}

const save = (name, value) => saveSettings(path, [{ path: name.split("."), value }], () => []);

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "unmarked UTF-16": (text) => Buffer.from(text, "utf16le"),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
};

test.each(Object.keys(ENCODINGS))("a file in %s is read, and goes back as it came", (name) => {
  const encode = ENCODINGS[name];
  const config = load(encode('# café\nASCII  =  True   # mine\npalette = "red-green"\n'));
  expect(config.problems).toEqual([]);
  expect(config.settings).toEqual({ ...DEFAULT_SETTINGS, ascii: true, palette: "red-green" });
  save("ascii", false);
  save("mouse", false);
  const after = '# café\nASCII  =  false   # mine\npalette = "red-green"\nmouse = false\n';
  expect(fs.readFileSync(path)).toEqual(encode(after));
});

describe("reading", () => {
  test("takes other spellings", () => {
    const { settings, problems } = load(
      'Color = 256\nPALETTE = "High_Contrast"\nreducedMotion = TRUE\nfirst_steps = false',
    );
    expect(problems).toEqual([]);
    const chosen = {
      colours: "256",
      palette: "high-contrast",
      reducedMotion: true,
      firstSteps: false,
    };
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, ...chosen });
  });

  test.each([
    ["asci = true", "Did you mean ascii?"],
    ["palette = red-green", 'Did you mean palette = "red-green"?'],
    ['palette = "redgren"', 'Did you mean palette = "red-green"?'],
    ["palette = “red-green”", 'Did you mean palette = "red-green"?'],
    ['palette = "red-green', 'Did you mean palette = "red-green"?'],
    ["palette = [", '"standard", "red-green"'],
    ["ascii = yes", "Did you mean ascii = true?"],
    ['mouse = "off"', "Did you mean mouse = false?"],
    ["ascii: true", "Did you mean ascii = true?"],
    ["hints = true", "already set on line 1"],
    ["// a note", "A comment starts with #"],
    ["display.ascii = true", "belongs at the top"],
  ])("%s gets its line and advice, and spoils nothing else", (line, advice) => {
    const { settings, problems } = load(`hints = false\n${line}\nthrottle = true\n`);
    expect(problems).toHaveLength(1);
    expect(problems[0]).toStartWith("config.toml, line 2: ");
    expect(problems[0]).toContain(advice);
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, hints: false, throttle: true });
  });

  test("survives any text, and repeats no control code", () => {
    const piece = fc.constantFrom(
      ..."[]{}=\"'#.,\n\r \x1b",
      "ascii",
      "keys",
      "true",
      "__proto__",
      '"""',
    );
    const property = fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
      expect(load(pieces.join("")).problems.join()).not.toMatch(/\p{Cc}/u);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  test("lets the environment decide for one run", () => {
    const config = load("ascii = true", { ORRERY_ASCII: "0", ORRERY_SCREEN_READER: "1" });
    expect(config.settings).toMatchObject({ ascii: false, screenReader: true });
    expect(config.overrides.screenReader).toBe("ORRERY_SCREEN_READER=1");
  });

  test("checks numbers and text", () => {
    const speed = { kind: "number", initial: 50, least: 10, most: 500, step: 10 };
    expect([10, 501, 20.5, "20"].map((value) => accepted(speed, value))).toEqual([
      10,
      undefined,
      undefined,
      undefined,
    ]);
    expect(intended(speed, "20ms")).toBe(20);
    const name = { kind: "text", initial: "", maxLength: 4 };
    expect(["Ørn", "longer", "\x1b", 4].map((value) => accepted(name, value))).toEqual([
      "Ørn",
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("writing", () => {
  test("makes a commented file only at the first change", () => {
    expect(load().problems).toEqual([]);
    expect(fs.existsSync(path)).toBe(false);
    save("mouse", false);
    expect(load()).toMatchObject({ settings: { ...DEFAULT_SETTINGS, mouse: false }, problems: [] });
    expect(fs.readFileSync(path, "utf8")).toMatch(/^# .*\nmouse = false$/m);
  });

  test.each([
    ["[keys.a]\nb = 1\n", "mouse", 2, "mouse = 2\n\n[keys.a]\nb = 1\n"],
    ["# mine", "keys.a.b", 2, "# mine\n\n[keys.a]\nb = 2\n"],
    ["[Keys.A]\n[keys.z]\n", "keys.a.b", 2, "[Keys.A]\nb = 2\n[keys.z]\n"],
    ["keys.a.c = 1", "keys.a.b", 2, "keys.a.c = 1\nkeys.a.b = 2"],
    ["[keys]\na = { c = 1 } # mine", "keys.a.b", 2, "[keys]\na = { c = 1, b = 2 } # mine"],
    ['b = [\n "#",\n "x",\n] # mine\nc = 1', "b", ["y"], 'b = ["y"] # mine\nc = 1'],
    ["a = 1\nb = 1\nc = 1\n", "b", undefined, "a = 1\nc = 1\n"],
    ["a = 1\nb = 1 # mine\n", "b", undefined, "a = 1\n# mine\n"],
  ])("%j with %s changed is still TOML", (before, name, value, after) => {
    expect(edited(before, { path: name.split("."), value })).toBe(after);
    expect(() => parse(after)).not.toThrow();
  });

  test("leaves a bad entry alone, and still saves the others", () => {
    load("ascii = ture\n");
    expect(save("ascii", true)).toContain("Line 1 of config.toml is left as you wrote it");
    expect(save("mouse", false)).toBeUndefined();
    expect(fs.readFileSync(path, "utf8")).toBe("ascii = ture\nmouse = false\n");
  });

  test("goes through a link, even a dangling one, and keeps permissions", () => {
    const real = join(home, "dotfile");
    fs.symlinkSync("../dotfile", path);
    save("mouse", false);
    fs.chmodSync(real, 0o640);
    save("hints", false);
    expect(fs.lstatSync(path).isSymbolicLink()).toBe(true);
    expect(fs.statSync(real).mode & 0o777).toBe(0o640);
    expect(load().settings).toMatchObject({ mouse: false, hints: false });
    expect(fs.readdirSync(home).sort()).toEqual(["dotfile", "orrery"]);
  });

  test("respects a read-only file", () => {
    load("ascii = true");
    fs.chmodSync(path, 0o444);
    expect(save("ascii", false)).toBe("config.toml can't be written: it is read-only.");
    expect(load().settings.ascii).toBe(true);
  });

  test.each([
    ["it is far too large", "#".repeat(70_000)],
    ["it isn't text", "PK\x03\x04\0\0"],
  ])("says when %s, and keeps the file", (cause, content) => {
    expect(load(content).problems[0]).toContain(`config.toml can't be read: ${cause}.`);
    expect(save("ascii", true)).toContain(cause);
    expect(fs.readFileSync(path, "utf8")).toBe(content);
  });
});

test("docs/settings.md says what the table says", async () => {
  const file = Bun.file(new URL("../../../docs/settings.md", import.meta.url));
  const rows = Object.entries(SETTINGS).map(([name, setting]) => {
    return `| \`${kebab(name)}\` | ${allowedBy(setting)} | ${tomlOf(setting.initial)} | ${setting.help} |\n`;
  });
  const table = `| Name | Values | Default | Does |\n| --- | --- | --- | --- |\n${rows.join("")}\n`;
  if (process.env.UPDATE_DOCS) {
    await Bun.write(
      file,
      (await file.text()).replace(/\| Name \|.*?\n\n/s, () => table),
    );
  }
  expect(await file.text()).toContain(table);
});
