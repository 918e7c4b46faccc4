import { ORRERY_PAGE } from "../thread/page.ts";
import type { Page } from "./page.ts";
import { CONTRACTS } from "./pages/contracts.ts";
import { DISCOVERIES } from "./pages/discoveries.ts";
import { PRICES } from "./pages/prices.ts";
import { RUMOURS } from "./pages/rumours.ts";
import { STANDING } from "./pages/standing.ts";
import { WRECKS } from "./pages/wrecks.ts";

/** In the order of their tabs. */
export const PAGES: readonly Page[] = [
  CONTRACTS,
  ORRERY_PAGE,
  RUMOURS,
  PRICES,
  WRECKS,
  DISCOVERIES,
  STANDING,
];
