/** Cuts a terminal's input, which arrives split anywhere, into whole keys, replies and pastes. */

export interface Token {
  /** `plain` is one character or control code; `sequence` is a whole CSI or SS3 sequence. */
  kind: "plain" | "sequence" | "paste";
  text: string;
}

/** What the input stopped in the middle of. An `escape` may yet prove to be the key. */
export type Unfinished = "escape" | "sequence" | "paste";

export const ESC = "\x1b";
export const CSI = `${ESC}[`;
const SS3 = `${ESC}O`;
/** The Linux console's F1 to F5 go on for one letter after what would be their end. */
const CONSOLE_FUNCTION_KEY = `${CSI}[`;
/** A terminal without SGR reports sends this and three raw bytes, which need not be UTF-8. */
export const OLD_MOUSE_REPORT = `${CSI}M`;
const OLD_MOUSE_LENGTH = OLD_MOUSE_REPORT.length + 3;
/** A whole mouse report of either form, after its ESC. */
const MOUSE_REPORT = /^\[(<\d+;\d+;\d+[Mm]|M.{3})/s;
const PASTE_START = `${CSI}200~`;
const PASTE_END = `${CSI}201~`;
const OPENINGS = [CSI, SS3, CONSOLE_FUNCTION_KEY, OLD_MOUSE_REPORT];

const PARAMETER = /[ -?]/;
const CSI_FINAL = /[@-~]/;
const SS3_FINAL = /[A-FHMP-SXj-y]/;
const BROKEN_UTF8 = "\ufffd";

const LONGEST_SEQUENCE = 256;
export const LONGEST_PASTE = 4096;

export class Tokenizer {
  private readonly utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  private tokens: Token[] = [];
  /** The sequence so far; in a paste, as much of its closing sequence as has been seen. */
  private pending = "";
  private paste: string | undefined;
  /** What the last `flush` gave up on. */
  private abandoned = "";

  get unfinished(): Unfinished | undefined {
    if (this.paste !== undefined) return "paste";
    if (this.pending === "") return undefined;
    return this.pending.length <= CSI.length ? "escape" : "sequence";
  }

  feed(bytes: Uint8Array): Token[] {
    this.resumeMouseReport(bytes);
    for (const byte of bytes) {
      if (this.pending.startsWith(OLD_MOUSE_REPORT)) this.readOldMouse(String.fromCharCode(byte));
      else this.readByte(byte);
    }
    return this.take();
  }

  /** Stops waiting for the rest of whatever is unfinished. */
  flush(): Token[] {
    this.abandoned = this.paste === undefined ? this.pending : "";
    if (this.paste === undefined) this.abandonSequence();
    else this.endPaste(this.paste);
    return this.take();
  }

  /** However late the rest of a mouse report comes, it must not be taken for keys. */
  private resumeMouseReport(bytes: Uint8Array): void {
    if (this.abandoned === "") return;
    const joined = this.abandoned + String.fromCharCode(...bytes.subarray(0, LONGEST_SEQUENCE));
    if (MOUSE_REPORT.test(joined.slice(ESC.length))) this.pending = this.abandoned;
    this.abandoned = "";
  }

  private readOldMouse(byte: string): void {
    this.pending = byte === ESC ? ESC : this.pending + byte;
    if (this.pending.length === OLD_MOUSE_LENGTH) this.endSequence(this.pending);
  }

  private readByte(byte: number): void {
    for (const character of this.utf8.decode(Uint8Array.of(byte), { stream: true })) {
      if (character !== BROKEN_UTF8) this.read(character);
    }
  }

  private read(character: string): void {
    if (this.paste !== undefined) this.readPaste(this.paste, character);
    else if (this.continuesSequence(character)) this.extendSequence(character);
    else if (this.endsSequence(character)) this.endSequence(this.pending + character);
    else {
      this.abandonSequence();
      if (character === ESC) this.pending = ESC;
      else this.tokens.push({ kind: "plain", text: character });
    }
  }

  private continuesSequence(character: string): boolean {
    const extended = this.pending + character;
    if (OPENINGS.includes(extended)) return true;
    return this.pending.startsWith(CSI) && PARAMETER.test(character);
  }

  private endsSequence(character: string): boolean {
    if (this.pending === SS3) return SS3_FINAL.test(character);
    return this.pending.startsWith(CSI) && CSI_FINAL.test(character);
  }

  private extendSequence(character: string): void {
    if (this.pending.length < LONGEST_SEQUENCE) this.pending += character;
  }

  private endSequence(sequence: string): void {
    this.pending = "";
    if (sequence === PASTE_START) this.paste = "";
    else if (sequence.length <= LONGEST_SEQUENCE)
      this.tokens.push({ kind: "sequence", text: sequence });
  }

  /** ESC, alone or with one character after it, was typed. Anything longer was cut off. */
  private abandonSequence(): void {
    if (this.unfinished === "escape") {
      for (const text of this.pending) this.tokens.push({ kind: "plain", text });
    }
    this.pending = "";
  }

  private readPaste(paste: string, character: string): void {
    const closing = this.pending + character;
    if (closing === PASTE_END) this.endPaste(paste);
    else if (PASTE_END.startsWith(closing)) this.pending = closing;
    else {
      const text = character === ESC ? this.pending : closing;
      this.pending = character === ESC ? ESC : "";
      if (paste.length < LONGEST_PASTE) this.paste = paste + text;
    }
  }

  private endPaste(text: string): void {
    this.tokens.push({ kind: "paste", text });
    this.paste = undefined;
    this.pending = "";
  }

  private take(): Token[] {
    const { tokens } = this;
    this.tokens = [];
    return tokens;
  }
}
