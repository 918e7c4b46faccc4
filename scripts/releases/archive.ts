/** Archives whose bytes depend only on what is in them, and their checksums. */
import { chmodSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { run } from "./run.ts";

const OWNER_EXECUTES = 0o100;

/** GNU's tar and macOS's have different words for giving every file to root. */
const OWNED_BY_ROOT = {
  gnu: ["--owner=0", "--group=0", "--numeric-owner"],
  bsd: ["--uid=0", "--gid=0", "--numeric-owner", "--no-xattrs"],
};

/** A folder as a .tar.gz. It gives the files themselves this date, and the usual permissions. */
export function archive(folder: string, date: Date): Uint8Array {
  const [parent, top] = [dirname(folder), basename(folder)];
  const within = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const entries = [top, ...within.map((path) => join(top, path))].sort();
  for (const path of entries.map((entry) => join(parent, entry))) {
    chmodSync(path, statSync(path).mode & OWNER_EXECUTES ? 0o755 : 0o644);
    utimesSync(path, date, date);
  }
  const flavour = run(["tar", "--version"]).includes("GNU") ? "gnu" : "bsd";
  const options = ["--format=ustar", "--no-recursion", ...OWNED_BY_ROOT[flavour]];
  // Otherwise macOS adds a ._ file for each that has extended attributes.
  const env = { PATH: process.env.PATH, COPYFILE_DISABLE: "1" };
  const tar = run(["tar", "-cf", "-", ...options, ...entries], { cwd: parent, env });
  return Bun.gzipSync(new Uint8Array(tar), { level: 9 });
}

export function sha256(bytes: Uint8Array): string {
  return Bun.SHA256.hash(bytes, "hex");
}

/** What `sha256sum -c` reads, in the folder that the files are in. */
export function checksums(paths: readonly string[]): string {
  return paths.map((path) => `${sha256(readFileSync(path))}  ${basename(path)}\n`).join("");
}
