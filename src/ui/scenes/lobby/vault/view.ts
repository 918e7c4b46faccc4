import { paintGateway } from "../../../../art/lobby/gateway.ts";
import { THEME } from "../../../../art/theme.ts";
import { span } from "../../../../core/spans.ts";
import type { Surface } from "../../../../core/surface.ts";
import { VAULT_KEEPING } from "../../../../store/runs/vault.ts";
import type { Picture } from "../banner.ts";
import { type LobbyFrame, writeBest } from "../frame.ts";
import type { Row } from "./listing.ts";

export const GATEWAY: Picture = { subject: "gateway", paint: paintGateway };

export function drawVaultLobby(screen: Surface, frame: LobbyFrame, rows: readonly Row[]): void {
  const side = frame.draw(screen, GATEWAY, rows);
  const row = rows[frame.list.picked];
  if (!row) return;
  side.pair([span(row.title, THEME.bright)], [span("one life", THEME.label)]);
  side.paragraph(row.prospect);
  writeBest(side, row.board, VAULT_KEEPING);
}
