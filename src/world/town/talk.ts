/** What people say in a city. */
import type { Role } from "../../content/town/roles.ts";
import type { Point } from "../../core/geometry.ts";
import type { Place, StarSystem } from "../space/types.ts";
import type { Building, Quarter, Town } from "./types.ts";

export function smallTalk(
  setting: { system: StarSystem; place: Place; town: Town; day: number },
  _speaker: { role: Role; quarter?: Quarter | undefined; building?: Building | undefined },
  _nth: number,
): string {
  return `Welcome to ${setting.town.name}.`;
}

export function directions(_town: Town, from: Point, shop: Building, _nth: number): string {
  return `${shop.name} is ${shop.door.x < from.x ? "west" : "east"} of here.`;
}

export function greeting(_town: Town, shop: Building, _nth: number): string {
  return `Welcome to ${shop.name}.`;
}
