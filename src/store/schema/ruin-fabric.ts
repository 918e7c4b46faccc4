/** The schema for a ruin's fabric, and for whichever of the two a crawl is played in. */
import * as v from "valibot";
import { MAX_DANGER } from "../../content/dangers.ts";
import { ENVIRONMENTS } from "../../content/dungeons.ts";
import type { Point } from "../../core/geometry.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import type { ShipLog } from "../../world/derelict/derelict.ts";
import type { Ruin, WreckOrRuin } from "../../world/ruin/ruin.ts";
import { areWithin } from "./grids.ts";
import { listOf, objectOf, peek, type Schema, TEXT, wholeBetween } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";
import { CELL, deckSchema, wreckSchema } from "./wreck.ts";

const MAX_INSCRIPTIONS = 100;

export function wreckOrRuinSchema(unknowns: Unknowns): Schema<WreckOrRuin> {
  const wreck = wreckSchema(unknowns);
  const ruin = ruinSchema(unknowns);
  return v.lazy((input) => (peek(input, "environment") === undefined ? wreck : ruin));
}

function ruinSchema(unknowns: Unknowns): Schema<Ruin> {
  return v.pipe(
    objectOf<Ruin>({
      name: TEXT,
      environment: unknowns.nameIn(ENVIRONMENTS, "environment", "temple"),
      danger: wholeBetween(1, MAX_DANGER),
      deck: deckSchema(unknowns),
      stair: objectOf<Point>(CELL),
      logs: listOf(objectOf<ShipLog>({ ...CELL, text: TEXT }), MAX_INSCRIPTIONS),
    }),
    v.check(
      ({ deck, stair, logs }) => tileAt(deck, stair.x, stair.y).walkable && areWithin(deck, logs),
    ),
  );
}
