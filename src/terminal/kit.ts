import { PassThrough } from "node:stream";
import terminalKit from "terminal-kit";

/** `code` is the bytes that were taken to be the key. */
export type KeyListener = (name: string, aliases: string[], data: { code: unknown }) => void;

type Switch = (isOn: boolean) => string;

/** The part of a terminal-kit terminal that we use. Its published types leave most of it out. */
export interface Kit {
  readonly width: number | undefined;
  readonly height: number | undefined;
  /** Escape codes as strings, so that they can share one queue with the frames. */
  readonly str: {
    alternateScreenBuffer: Switch;
    hideCursor: Switch;
    focusEvent: Switch;
    styleReset(): string;
    requestDA1(): string;
  };
  /** Once set, it reads no more keys and writes no resets of its own at exit. */
  shutdown: boolean;
  /** Reads keys at once. It must be given whole ones: a stray UTF-8 byte hangs it. */
  onStdin(bytes: Buffer): void;
  on(event: "key", listener: KeyListener): void;
  on(event: "resize", listener: () => void): void;
  off(event: "key", listener: KeyListener): void;
}

/** terminal-kit guesses wrongly at many terminals, so it is always told the same one. */
const TERMINAL_TYPE = "xterm-truecolor";

/** A terminal-kit terminal that follows the size of `screen`, and reads only what it is handed. */
export function createKit(screen: NodeJS.WritableStream): Kit {
  const options = {
    stdin: new PassThrough(),
    stdout: screen,
    appId: TERMINAL_TYPE,
    appName: TERMINAL_TYPE,
    generic: TERMINAL_TYPE,
    // Even a resize that ends at the old size can have spoilt the picture.
    preferProcessSigwinch: true,
  };
  return terminalKit.createTerminal(options as never) as unknown as Kit;
}
