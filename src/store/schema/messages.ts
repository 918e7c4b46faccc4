import * as v from "valibot";
import type { Span } from "../../core/spans.ts";
import type { Message } from "../../game/turns/messages.ts";
import { MESSAGES_KEPT } from "../../game/turns/messages.ts";
import { COLOUR, listOf, objectOf, TEXT, wholeBetween } from "./parts.ts";

const MAX_SPANS = 200;

const SPAN = objectOf<Span>({ text: TEXT, colour: COLOUR, background: v.optional(COLOUR) });

/** The history of messages that is kept with a game. */
export const MESSAGES = listOf(
  objectOf<Message>({ line: listOf(SPAN, MAX_SPANS), count: wholeBetween(1) }),
  MESSAGES_KEPT,
);
