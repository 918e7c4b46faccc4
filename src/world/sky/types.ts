/**
 * What the orbits make of a system's sky. Longitudes are degrees anticlockwise from the x axis,
 * which the galaxy and every system share.
 */

export const SKY_EVENT_TYPES = [
  "conjunction",
  "opposition",
  "alignment",
  "perihelion",
  "passage",
] as const;
export type SkyEventType = (typeof SKY_EVENT_TYPES)[number];

/** What a system's own star is called among an event's bodies. */
export const STAR = "star";

/** A constellation of real neighbours. A system's signs go once round its sky, without a gap. */
export interface Constellation {
  /** As it stands in a sentence: "the Ladle". */
  name: string;
  /** Systems' numbers, in the order in which its figure joins them. */
  stars: number[];
  /** It runs anticlockwise between these, each from 0 to 360. So one sign's `toDeg` is the less. */
  fromDeg: number;
  toDeg: number;
}

export interface SkyEvent {
  /** Unique in the universe, and enough to find the event again. */
  id: string;
  system: number;
  /** The moment at which it is exact. */
  day: number;
  type: SkyEventType;
  /** A place's id. */
  seenFrom: string;
  /**
   * Places' ids, with `STAR` last if it takes part. An opposition has a world and the star; a
   * passage has a planet or the star; a perihelion has a planet, which may be `seenFrom` itself.
   */
  bodies: string[];
  /** The widest angle between the bodies, where they meet. */
  separationDeg?: number;
  /** The name of the sign that it happens in, or for a passage, the one that is entered. */
  sign: string;
  /** Passages only: whether the body is moving backwards through the signs. */
  isRetrograde?: boolean;
}

/** The days that an almanac covers: from `day` up to, but not including, `day + days`. */
export interface Period {
  day: number;
  days: number;
}
