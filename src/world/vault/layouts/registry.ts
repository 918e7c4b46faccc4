import type { LayoutName } from "../../../content/vault/rules.ts";
import { caves } from "./caves.ts";
import { halls } from "./halls/plan.ts";
import { labyrinth } from "./labyrinth.ts";
import { lair } from "./lair.ts";
import type { Layout } from "./layout.ts";
import { roomsAndPassages } from "./rooms/plan.ts";
import { town } from "./town.ts";

export const LAYOUT_RULES: Record<LayoutName, Layout> = {
  rooms: roomsAndPassages,
  halls,
  caves,
  town,
  labyrinth,
  lair,
};
