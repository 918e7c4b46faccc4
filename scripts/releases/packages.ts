/** Which npm packages are in a bundle, going by the files that it was made from. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export interface Package {
  folder: string;
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

/** The innermost package's folder, and the path within it. */
const IN_PACKAGE = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\/(.*)$/;

/**
 * Sorted by name. A file from a package's dist/ is a bundle already, and may have the package's
 * dependencies folded into it unseen, as d3-delaunay's has, so those count too.
 */
export function bundledPackages(inputs: readonly string[]): Package[] {
  const folders = new Set<string>();
  const prebuilt = new Set<string>();
  for (const input of inputs) {
    const [, folder, path] = IN_PACKAGE.exec(resolve(input)) ?? [];
    if (folder) (path?.startsWith("dist/") ? prebuilt : folders).add(folder);
  }
  for (const folder of prebuilt) {
    for (const name of Object.keys(packageIn(folder).dependencies ?? {})) {
      prebuilt.add(installed(name, folder));
    }
  }
  const packages = [...folders.union(prebuilt)].map(packageIn);
  return packages.sort((a, b) => (labelOf(a) < labelOf(b) ? -1 : 1));
}

export function labelOf({ name, version }: Package): string {
  return `${name} ${version}`;
}

function packageIn(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

/** The copy of a package that code in this folder would import. */
function installed(name: string, from: string): string {
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} isn't installed`);
  return installed(name, dirname(from));
}
