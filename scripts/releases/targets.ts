/** The kinds of machine that a release is for. */
import { version } from "../../package.json";

export interface Target {
  /** As in an archive's name, and in Bun's own name for it. */
  name: "darwin-arm64" | "darwin-x64" | "linux-x64" | "linux-arm64" | "linux-x64-musl";
  platform: "darwin" | "linux";
  arch: "arm64" | "x64";
  /** The npm package that holds its Bun. */
  runtime: string;
}

// biome-ignore format: a target to a line
export const TARGETS: readonly Target[] = [
  { name: "darwin-arm64", platform: "darwin", arch: "arm64", runtime: "@oven/bun-darwin-aarch64" },
  { name: "darwin-x64", platform: "darwin", arch: "x64", runtime: "@oven/bun-darwin-x64" },
  { name: "linux-x64", platform: "linux", arch: "x64", runtime: "@oven/bun-linux-x64" },
  { name: "linux-arm64", platform: "linux", arch: "arm64", runtime: "@oven/bun-linux-aarch64" },
  { name: "linux-x64-musl", platform: "linux", arch: "x64", runtime: "@oven/bun-linux-x64-musl" },
];

/** No names means every target. */
export function targetsNamed(names: readonly string[]): Target[] {
  const known: string[] = TARGETS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`${JSON.stringify(unknown)} isn't a target. They are: ${known.join(", ")}`);
  }
  return TARGETS.filter(({ name }) => names.length === 0 || names.includes(name));
}

/** The one folder in a target's archive. */
export function folderOf(target: Target): string {
  return `orrery-${version}-${target.name}`;
}

export function archiveOf(target: Target): string {
  return `${folderOf(target)}.tar.gz`;
}
