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
   * The lines to show. Messages that come together share one, or the second "It bites." in two turns
   * would change nothing and go unheard. Later lines follow while there is room, then start afresh.
   */
  read(log: readonly Message[] | undefined, room: { width: number; height: number }): string[] {
    this.isLogOnShow = log !== undefined;
    if (!log) return [];
    const unread = this.takeUnread(log);
    if (unread === "") return this.told;
    const all = [...this.told, this.told.length === 0 ? this.marked(unread) : unread];
    const fits = all.flatMap((line) => rowsOf(line, room.width)).length <= room.height;
    this.told = fits ? all : all.slice(-1);
    return this.told;
  }

  /** The same answer twice would leave the screen as it was, and the player with silence. */
  private marked(text: string): string {
    const count = text === this.echo.text ? this.echo.count + 1 : 1;
    this.echo = { text, count };
    if (count === 1) return text;
    return count === 2 ? `Again: ${text}` : `Again, ${count} running: ${text}`;
  }

  private takeUnread(log: readonly Message[]): string {
    const unread = this.bookmark?.log === log ? since(this.bookmark) : log.slice(-1);
    const message = log.at(-1);
    this.bookmark = { log, message, count: message?.count ?? 0 };
    return unread.map((each) => lineText(messageLine(each))).join(" ");
  }
}

function since({ log, message, count }: Bookmark): Message[] {
  if (!message) return [...log];
  const later = log.slice(log.lastIndexOf(message) + 1);
  return message.count > count ? [{ ...message, count: message.count - count }, ...later] : later;
}
