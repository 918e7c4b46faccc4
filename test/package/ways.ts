/** The ways of installing the package, each on a machine that lacks the other's runtime. */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = join(import.meta.dir, "../..");
export const WORK = mkdtempSync(join(tmpdir(), "orrery-package-"));
const CLONE = join(WORK, "clone");
export const GIT_URL = `git+file://${CLONE}`;

function newFolder(name) {
  return mkdtempSync(join(WORK, `${name}-`));
}

/** A PATH with every program on this one but those named. */
function pathWithout(...missing) {
  const links = newFolder("path");
  const seen = new Set(missing);
  for (const folder of process.env.PATH.split(":").filter(existsSync)) {
    for (const name of readdirSync(folder)) {
      if (!seen.has(name)) symlinkSync(join(folder, name), join(links, name));
      seen.add(name);
    }
  }
  return links;
}

const NODE_ONLY = pathWithout("bun", "bunx", "orrery");
const BUN_ONLY = pathWithout("node", "nodejs", "npm", "npx", "orrery");

export async function run(command, { cwd, ...variables }) {
  const env = { ...process.env, ...variables };
  const child = Bun.spawn(command, { cwd, env, stderr: "pipe" });
  const [out, err] = await Promise.all([child.stdout.text(), child.stderr.text()]);
  return { code: await child.exited, out, err };
}

export async function succeed(command, options) {
  const { code, out, err } = await run(command, options);
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}:\n${out}${err}`);
  return out;
}

/** Clones the last commit and packs it. Gives the tarball's path. */
export async function pack() {
  await succeed(["git", "clone", "--quiet", ROOT, CLONE], { cwd: WORK });
  const name = await succeed(["npm", "pack", "--silent"], { cwd: CLONE, PATH: NODE_ONLY });
  return join(CLONE, name.trim());
}

/** Installs in an empty folder. Gives it, the command in it, and the PATH of its machine. */
export async function install({ tool, source, isGlobal = false, flags = [] }) {
  const folder = newFolder("it's a project");
  const PATH = tool === "npm" ? NODE_ONLY : BUN_ONLY;
  const bin = join(folder, isGlobal ? "bin" : "node_modules/.bin");
  const npm = ["npm", "install", ...(isGlobal ? ["--global", "--prefix", folder] : [])];
  const bun = ["bun", "add", ...(isGlobal ? ["--global"] : [])];
  const bunFolders = { BUN_INSTALL_GLOBAL_DIR: join(folder, "global"), BUN_INSTALL_BIN: bin };
  if (isGlobal) mkdirSync(join(folder, "lib"));
  const command = [...(tool === "npm" ? npm : bun), ...flags, source];
  await succeed(command, { cwd: folder, PATH, ...bunFolders });
  return { folder, PATH, orrery: join(bin, "orrery") };
}
