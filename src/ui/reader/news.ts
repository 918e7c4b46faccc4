import { lineText } from "../../core/spans.ts";
import type { Message } from "../../game/turns/messages.ts";
import { messageLine } from "../widgets/message-strip.ts";
import { rowsOf } from "./page.ts";

/** How far a log has been read: its last message, and how often that had been said. */
interface Bookmark {
  log: readonly Message[];
  message: Message | undefined;
  count: number;
}

/** Picks out of a log of messages those that have come since the player's last command. */
export class News {
  private bookmark: Bookmark | undefined;
  private isLogOnShow = false;
  private told: string[] = [];
  /** What the command before was answered with, and how many commands running have been. */
  private echo = { text: "", count: 0 };

  noteCommand(): void {
    // What was logged under a panel was the panel's to tell.
    if (this.bookmark && !this.isLogOnShow) this.takeUnread(this.bookmark.log);
    if (this.told.length === 0) this.echo = { text: "", count: 0 };
    this.told = [];
  }

  /**
   * The lines to show. Later ones join those already told while they fit in `room`, and then start
   * afresh, since a line that moved would be spoken again.
   */
  read(log: readonly Message[] | undefined, room: { width: number; height: number }): string[] {
    this.isLogOnShow = log !== undefined;
    if (!log) return [];
    const unread = this.takeUnread(log);
    if (unread.length === 0) return this.told;
    const all = [...this.told, ...(this.told.length === 0 ? this.marked(unread) : unread)];
    const fits = all.flatMap((line) => rowsOf(line, room.width)).length <= room.height;
    this.told = fits ? all : all.slice(-unread.length);
    return this.told;
  }

  /** The same answer twice would leave the screen as it was, and the player with silence. */
  private marked(lines: string[]): string[] {
    const text = lines.join(" ");
    const count = text === this.echo.text ? this.echo.count + 1 : 1;
    this.echo = { text, count };
    if (count === 1) return lines;
    return lines.with(0, `${count === 2 ? "Again" : `Again, ${count} running`}: ${lines[0]}`);
  }

  private takeUnread(log: readonly Message[]): string[] {
    const unread = this.bookmark?.log === log ? since(this.bookmark) : log.slice(-1);
    const message = log.at(-1);
    this.bookmark = { log, message, count: message?.count ?? 0 };
    return unread.map((each) => lineText(messageLine(each)));
  }
}

function since({ log, message, count }: Bookmark): Message[] {
  if (!message) return [...log];
  const later = log.slice(log.lastIndexOf(message) + 1);
  return message.count > count ? [{ ...message, count: message.count - count }, ...later] : later;
}
