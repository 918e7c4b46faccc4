/** The pictures of the large things at a place. They are kept, so they must not be changed. */
import { Gradual, type Steps } from "../../core/gradual.ts";
import type { Pixels } from "../../core/pixels.ts";
import type { Hulk, Locale } from "../../world/space/locale.ts";
import type { Place } from "../../world/space/types.ts";
import { bakingHulk } from "../space/hulk.ts";
import { bakingStation } from "../space/station.ts";
import { bakingSun } from "../space/sun.ts";
import { bakingWorld } from "../space/worlds.ts";

/** Enough for one place. */
const kept = new Gradual<Pixels>(16);

export function* preparePictures(locale: Locale): Steps {
  yield* sunPicture(locale);
  for (const { place, radius } of locale.sky.neighbours) yield* worldPicture(locale, place, radius);
  yield* portPicture(locale);
  for (const hulk of locale.wrecks) yield* hulkPicture(locale, hulk);
}

export function sunPicture(locale: Locale): Steps<Pixels> {
  const { system, sky } = locale;
  return picture(locale, `sun/${sky.sunRadius}`, () => bakingSun(system.star, sky.sunRadius));
}

export function worldPicture(locale: Locale, world: Place, radius: number): Steps<Pixels> {
  const { system, day, sky } = locale;
  const view = { radius, sunward: sky.sunward, day };
  return picture(locale, `${world.id}/${radius}`, () => bakingWorld(system, world, view));
}

/** A belt has none. */
export function* portPicture(locale: Locale): Steps<Pixels | undefined> {
  const { system, place, sky } = locale;
  if (place.world) return yield* worldPicture(locale, place, locale.portRadius);
  if (place.type !== "station") return undefined;
  return yield* picture(locale, place.id, () => bakingStation(system, place, sky.sunward));
}

export function hulkPicture(locale: Locale, { beacon }: Hulk): Steps<Pixels> {
  const { system, sky } = locale;
  return picture(locale, beacon.id, () => bakingHulk(system.seed, beacon, sky.sunward));
}

function picture(locale: Locale, subject: string, begin: () => Steps<Pixels>): Steps<Pixels> {
  const { system, day, sky } = locale;
  const key = [system.seed, system.n, day, sky.sunward.x, sky.sunward.y, subject].join("/");
  return kept.prepare(key, begin);
}
