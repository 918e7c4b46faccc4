import type { Page } from "./page.ts";
import { DISCOVERIES } from "./pages/discoveries.ts";
import { PRICES } from "./pages/prices.ts";
import { RUMOURS } from "./pages/rumours.ts";
import { WRECKS } from "./pages/wrecks.ts";

/** In the order of their tabs. */
export const PAGES: readonly Page[] = [RUMOURS, PRICES, WRECKS, DISCOVERIES];
