import type { LayoutName } from "../../../content/vault/rules.ts";
import type { Layout } from "./layout.ts";
import { roomsAndPassages } from "./rooms/plan.ts";

export const LAYOUT_RULES: Record<LayoutName, Layout> = {
  rooms: roomsAndPassages,
  town: roomsAndPassages,
};
