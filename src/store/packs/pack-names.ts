/** Apart from the packs themselves, so that listing the options doesn't load them. */
export const PACK_NAMES = ["doom", "downfall"] as const;
export type PackName = (typeof PACK_NAMES)[number];

export const USUAL_PACK: PackName = "doom";
