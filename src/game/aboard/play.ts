/** Walking your own ship. */
import type { Point } from "../../core/geometry.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { playWalk, type Walk, type WalkCommand, type WalkEvent } from "../walk/walk.ts";
import { fittingAt, groundAboard } from "./deck.ts";

/** The ways off the deck, and the lockers. Using one is more than a walk can do. */
export const STATIONS = ["seat", "airlock", "locker"] as const;
export type Station = (typeof STATIONS)[number];

export type AboardEvent = WalkEvent | { type: "reached"; station: Station };

/** You must be on foot aboard. */
export function walkAboard({ whereabouts, ship, gear, lockers }: Voyage): Walk {
  const { post } = whereabouts;
  if (post.at !== "aboard") throw new Error(`not on foot aboard, but at the ${post.at}`);
  return { you: post, place: ship, gear, lockers, groundAt: groundAboard };
}

export function playOnDeck(walk: Walk, command: WalkCommand): AboardEvent[] {
  return playWalk(walk, command).map((event) => {
    const station = event.type === "bumped" && stationAt(event.at);
    return station ? { type: "reached", station } : event;
  });
}

function stationAt(cell: Point): Station | undefined {
  return STATIONS.find((station) => station === fittingAt(cell));
}
