export const PACK_FILES = ["init.cfg", "cre.cfg", "item.cfg", "lvl.cfg"] as const;
export type PackFile = (typeof PACK_FILES)[number];

/** A pack as it is written, and as games and recordings keep it. */
export interface PackText {
  /** That of its folder. */
  name: string;
  files: Record<PackFile, string>;
}
