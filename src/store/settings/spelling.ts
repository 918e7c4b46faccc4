/** The ways that one name can be spelt in config.toml. */

/** The same for `reduced-motion`, `Reduced_Motion` and `reducedMotion`, and for `color` and `colour`. */
export function folded(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-_ ]/g, "")
    .replace(/colou?rs?/, "colours");
}

/** How the game writes a name: `reducedMotion` is `reduced-motion`. */
export function kebab(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])| /g, "-").toLowerCase();
}

export function startsWith(path: readonly string[], start: readonly string[]): boolean {
  return (
    start.length <= path.length &&
    start.every((name, at) => folded(name) === folded(path[at] ?? ""))
  );
}

export function isSamePath(path: readonly string[], other: readonly string[]): boolean {
  return path.length === other.length && startsWith(path, other);
}
