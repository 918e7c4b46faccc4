/** What goes into an archive, which is laid out as it will be installed. */
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { notices } from "./notices.ts";
import { bundledPackages } from "./packages.ts";
import { run } from "./run.ts";

/** Files that an executable prints, and the arguments that make it do so. */
const PRINTED = {
  "share/man/man1/orrery.1": ["man"],
  "share/bash-completion/completions/orrery": ["completions", "bash"],
  "share/zsh/site-functions/_orrery": ["completions", "zsh"],
  "share/fish/vendor_completions.d/orrery.fish": ["completions", "fish"],
};

/** Files and folders from the repository, and where they are in it. */
const COPIED = {
  "share/icons/hicolor/scalable/apps/orrery.svg": "share/orrery.svg",
  install: "scripts/install",
  "README.md": "README.md",
  docs: "docs",
  LICENSE: "LICENSE",
};

interface Build {
  executable: string;
  /** The files that went into it. */
  inputs: readonly string[];
  /** A build of the same source that runs on this machine. */
  native: string;
}

export function layOut(folder: string, { executable, inputs, native }: Build): void {
  const place = (path: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    return join(folder, path);
  };
  copyFileSync(executable, place("bin/orrery"));
  for (const [path, args] of Object.entries(PRINTED)) {
    writeFileSync(place(path), run([native, ...args], { env: {} }));
  }
  for (const [path, source] of Object.entries(COPIED)) {
    cpSync(source, place(path), { recursive: true });
  }
  writeFileSync(
    place("THIRD-PARTY-LICENSES.txt"),
    notices(bundledPackages(inputs), { withBun: true }),
  );
}
