/** The licences of everything in a build that isn't ours, as one text. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { labelOf, type Package } from "./packages.ts";

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const NOTICE_ONLY = /^notice/i;
const RULE = "=".repeat(80);

/**
 * Texts from licences/, for what comes without its own. Each holds for one version, so that an
 * upgrade stops the release until someone has read it again.
 */
const SUPPLIED: Record<string, readonly string[]> = {
  "Bun 1.5.0": ["bun.txt", "LGPL-2.0.txt", "LGPL-2.1.txt"],
  "@resvg/resvg-wasm 2.6.2": ["resvg.txt", "MPL-2.0.txt"],
  "seedrandom 3.0.5": ["seedrandom.txt"],
};

/** Bun's own account of the libraries in it. Of its packages, only the one of types has this. */
const BUNS_LIBRARIES = join(
  import.meta.dir,
  "../../node_modules/bun-types/docs/project/license.mdx",
);

interface Notice {
  heading: string;
  text: string;
}

/** Throws if any package has no licence to show. Packages with the same text share one copy. */
export function notices(packages: readonly Package[], { withBun = false } = {}): string {
  const all = [...(withBun ? bunsNotices() : []), ...packages.map(noticeFor)];
  const sections = [...Map.groupBy(all, ({ text }) => text)].map(([text, sharing]) =>
    [RULE, ...sharing.map(({ heading }) => heading), RULE, "", text].join("\n"),
  );
  return `${[textOf([ours("preface.txt")]), ...sections].join("\n\n")}\n`;
}

function bunsNotices(): Notice[] {
  const bun = `Bun ${Bun.version}`;
  return [
    { heading: bun, text: suppliedFor(bun) },
    { heading: "The libraries in Bun, as Bun lists them", text: textOf([BUNS_LIBRARIES]) },
  ];
}

function noticeFor(bundled: Package): Notice {
  const label = labelOf(bundled);
  const files = readdirSync(bundled.folder).filter((name) => LICENCE_FILE.test(name));
  const hasLicence = files.some((name) => !NOTICE_ONLY.test(name));
  const own = textOf(files.sort().map((name) => join(bundled.folder, name)));
  return {
    heading: bundled.license ? `${label} (${bundled.license})` : label,
    text: hasLicence && own !== "" ? own : suppliedFor(label),
  };
}

function suppliedFor(label: string): string {
  const files = SUPPLIED[label];
  if (files) return textOf(files.map(ours));
  throw new Error(`${label} has no licence text: supply one in scripts/releases/notices.ts`);
}

function ours(name: string): string {
  return join(import.meta.dir, "licences", name);
}

function textOf(paths: readonly string[]): string {
  return paths.map((path) => readFileSync(path, "utf8").trimEnd()).join("\n\n");
}
