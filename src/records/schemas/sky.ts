import * as v from "valibot";
import type { People } from "../../content/peoples.ts";
import { SKY_EVENT_TYPES } from "../../world/sky/types.ts";
import { about, amount, people, positive, STAMP, text, titled } from "./parts.ts";

const longitude = about("Degrees anticlockwise from the x axis.", v.pipe(amount, v.maxValue(360)));

const sign = titled(
  "Sign",
  v.object({
    name: about('Such as "the Ladle".', text),
    stars: about("Systems' numbers, in the order that its figure joins them.", v.array(positive)),
    fromDeg: longitude,
    toDeg: longitude,
  }),
);

const READINGS: Record<People, typeof text> = {
  qaari: text,
  cant: text,
  "high-house": text,
  drift: text,
};

const event = titled(
  "SkyEvent",
  v.object({
    id: about("Such as e7-12-3. Unique in the universe.", text),
    day: about("The moment at which it is exact.", amount),
    type: v.picklist(SKY_EVENT_TYPES),
    title: text,
    seenFrom: about("The id of one of the system's places.", text),
    bodies: about('Places\' ids, and "star".', v.array(text)),
    separationDeg: v.optional(about("Conjunctions and alignments: the arc they fill.", amount)),
    sign: about("The sign that it happens in, or that a passage enters.", text),
    retrograde: v.optional(about("Passages: whether it is moving backwards.", v.boolean())),
    readings: about("What each people makes of it.", v.object(READINGS)),
  }),
);

export const skyRecord = about(
  "A star system's almanac.",
  v.object({
    n: about("The system's number.", positive),
    name: text,
    people: about("Who holds it, and named its signs.", people),
    day: amount,
    days: about("It runs from `day` up to, but not including, `day` plus this.", amount),
    signs: about("Anticlockwise, once round the sky.", v.array(sign)),
    events: about("In order of day.", v.array(event)),
    ...STAMP,
  }),
);
