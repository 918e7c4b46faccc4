import { THEME } from "../../theme.ts";

/** The colours that every sheet shares. */
export const HOUSE = {
  paper: THEME.panel,
  space: THEME.space,
  rule: THEME.rule,
  dim: THEME.label,
  text: THEME.text,
  bright: THEME.bright,
} as const;
