/** `scripts/install`, as the top of an unpacked release archive has it. */
import { afterEach, expect, test } from "bun:test";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { allowForBusyMachines, cleanUp, EXECUTABLE, launch, makeHome } from "./harness.ts";
import { testWith } from "./tools.ts";

allowForBusyMachines();
afterEach(cleanUp);

const ROOT = join(import.meta.dir, "../..");
const TOOLS = "cat chmod cmp dirname grep mkdir mv rm rmdir sed".split(" ");
const ICON = "share/icons/hicolor/scalable/apps/orrery.svg";
const ENTRY = "share/applications/orrery.desktop";
const EVERYWHERE = [
  "bin/orrery",
  "share/bash-completion/completions/orrery",
  "share/fish/vendor_completions.d/orrery.fish",
  "share/man/man1/orrery.1",
  "share/zsh/site-functions/_orrery",
];
const AWKWARD = `it's "100%u" \\ $HOME \`id\` é`;

/** A game that says how it was called, and a kitty that runs the command after its options. */
const GAME = '#!/bin/sh\necho "$0 played $*"\n';
const KITTY = '#!/bin/sh\nwhile [ "$1" != /bin/sh ]; do shift; done; echo kitty; exec "$@"\n';

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

function filesIn(cwd) {
  return [...new Bun.Glob("**").scanSync({ cwd, dot: true })].sort();
}

/** A home, an archive, and a PATH with only the few programs that the script may count on. */
function machine({ system = "Linux", hasKitty = true, game = GAME } = {}) {
  const [home, archive, tools] = [makeHome(), makeHome(), makeHome()];
  cpSync(join(ROOT, "scripts/install"), join(archive, "install"));
  cpSync(join(ROOT, "share/orrery.svg"), join(archive, ICON));
  write(join(archive, "bin/orrery"), game);
  for (const tool of TOOLS) symlinkSync(Bun.which(tool), join(tools, tool));
  write(join(tools, "uname"), `#!/bin/sh\necho ${system}\n`);
  if (hasKitty) write(join(tools, "kitty"), KITTY);

  const run = async (command, env = {}) => {
    const options = { cwd: home, env: { HOME: home, PATH: tools, ...env }, stderr: "pipe" };
    const child = Bun.spawn(command, options);
    const [out, err] = await Promise.all([child.stdout.text(), child.stderr.text()]);
    return { code: await child.exited, out, err };
  };
  const install = (env, ...args) => run([join(archive, "install"), ...args], env);
  return { home, archive, tools, run, install, local: join(home, ".local") };
}

test("it installs over a game in play, and uninstalls all but the player's files", async () => {
  const { home, local, install, run } = machine({ game: readFileSync(EXECUTABLE) });
  expect(await install()).toMatchObject({ code: 0, err: "" });
  expect(filesIn(local)).toEqual([...EVERYWHERE, ENTRY, ICON].sort());
  const command = join(local, "bin/orrery");
  const page = readFileSync(join(local, "share/man/man1/orrery.1"), "utf8");
  expect(page).toStartWith(".TH ORRERY 1");

  const game = await launch({ command: [command] });
  expect(await install()).toMatchObject({ code: 0, err: "" });
  expect(await game.quit()).toBe(0);
  expect((await run([command, "names"])).code).toBe(0);

  const others = [".local/bin/other", ".local/share/orrery/saves/ilo-vane-3f9a2c.json"];
  for (const file of others) write(join(home, file), "");
  expect(await install({}, "--uninstall")).toMatchObject({ code: 0, err: "" });
  expect(filesIn(home)).toEqual(others);
  expect((await install({}, "--uninstall")).out).toContain("isn't installed");
});

test("each shell gets its own completions", async () => {
  const { local, install } = machine();
  await install();
  for (const shell of ["bash", "fish", "zsh"]) {
    const file = EVERYWHERE.find((path) => path.includes(shell));
    expect(readFileSync(join(local, file), "utf8")).toEndWith(`completions ${shell}\n`);
  }
});

testWith("desktop-file-validate", "gio")("the launcher works from an awkward prefix", async () => {
  const { home, install, run } = machine();
  const prefix = join(home, AWKWARD);
  expect(await install({ PREFIX: AWKWARD })).toMatchObject({ code: 0, err: "" });
  const entry = join(prefix, ENTRY);
  const validated = await run([Bun.which("desktop-file-validate"), entry]);
  expect(validated).toEqual({ code: 0, out: "", err: "" });
  const launched = await run([Bun.which("gio"), "launch", entry]);
  expect(launched.out).toBe(`kitty\n${prefix}/bin/orrery played \n`);
});

test("on macOS the launcher is an app, which goes with the prefix that it opens", async () => {
  const { home, install, run } = machine({ system: "Darwin" });
  const PREFIX = join(home, AWKWARD);
  expect(await install({ PREFIX })).toMatchObject({ code: 0, err: "" });
  expect(filesIn(PREFIX)).toEqual(EVERYWHERE);
  await install({}, "--uninstall");
  const launched = await run([join(home, "Applications/Orrery.app/Contents/MacOS/orrery")]);
  expect(launched.out).toBe(`kitty\n${PREFIX}/bin/orrery played \n`);
  await install({ PREFIX }, "--uninstall");
  expect(filesIn(home)).toEqual([]);
});

test("it says what is left to do, and only then", async () => {
  const bare = machine({ hasKitty: false });
  const { out } = await bare.install({ PREFIX: "~/games/", SHELL: "/bin/zsh" });
  expect(out).toContain(`${bare.home}/games/bin isn't on your PATH`);
  expect(out).toContain("kitty isn't installed");
  expect(out).toContain("XDG_DATA_DIRS");
  expect(out).toContain("fpath");
  expect(readFileSync(join(bare.home, "games", ENTRY), "utf8")).toContain("Terminal=true");

  const { install, tools, local } = machine();
  const ready = { PATH: `${tools}:${local}/bin` };
  expect((await install(ready)).out).toEndWith("orrery.desktop\n\nTo play, run: orrery\n");
  write(join(tools, "orrery"), "#!/bin/sh\n");
  expect((await install(ready)).out).toContain(`comes first on your PATH: ${tools}/orrery`);
});

test("an executable that doesn't run replaces nothing", async () => {
  const { archive, local, install } = machine();
  await install();
  const before = filesIn(local);
  write(join(archive, "bin/orrery"), "#!/no/such/loader\n");
  expect(await install()).toMatchObject({ code: 1, err: expect.stringContaining("doesn't run") });
  expect(filesIn(local)).toEqual(before);
  expect(readFileSync(join(local, "bin/orrery"), "utf8")).toBe(GAME);
});

test("a link where the command would be is not its to remove", async () => {
  const { archive, local, install } = machine();
  mkdirSync(join(local, "bin"), { recursive: true });
  symlinkSync(join(archive, "bin/orrery"), join(local, "bin/orrery"));
  await install({}, "--uninstall");
  expect(readFileSync(join(local, "bin/orrery"), "utf8")).toBe(GAME);
});

test.each([
  [{}, ["--purge"], 2, "unknown arguments: --purge"],
  [{ PREFIX: "two\nlines" }, [], 2, "control character"],
  [{ PREFIX: "/dev/null" }, [], 1, "can't write to /dev/null/bin"],
])("%j %j is refused", async (env, args, code, cause) => {
  const { home, install } = machine();
  expect(await install(env, ...args)).toMatchObject({ code, err: expect.stringContaining(cause) });
  expect(filesIn(home)).toEqual([]);
});
