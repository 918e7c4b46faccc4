/** terminal-kit, which knows the sequences that terminals without the keyboard protocol send. */
import { PassThrough, Writable } from "node:stream";
import terminalKit from "terminal-kit";

/** `code` is the bytes that were taken to be the key. */
type KeyListener = (name: string, aliases: string[], data: { code: unknown }) => void;

/** The part of a terminal-kit terminal that we use. Its published types leave most of it out. */
interface Kit {
  /** Once set, it reads no keys. It sets this itself whenever the process first falls idle. */
  shutdown: boolean;
  /** Reads keys at once. It must be given whole ones: a stray UTF-8 byte hangs it. */
  onStdin(bytes: Buffer): void;
  on(event: "key", listener: KeyListener): void;
  off(event: "key", listener: KeyListener): void;
}

/** terminal-kit guesses wrongly at many terminals, so it is always told the same one. */
const TERMINAL_TYPE = "xterm-truecolor";

let keyReader: Kit | undefined;

/** A terminal-kit terminal that reads only what it is handed, and writes to nowhere. */
export function createKit(): Kit {
  const options = {
    stdin: new PassThrough(),
    stdout: new Writable({ write: (_chunk, _encoding, done) => done() }),
    appId: TERMINAL_TYPE,
    appName: TERMINAL_TYPE,
    generic: TERMINAL_TYPE,
  };
  return terminalKit.createTerminal(options as never) as unknown as Kit;
}

/** terminal-kit reads a sequence that it doesn't know as a burst of keys, none of them the whole. */
export function kitNameOf(token: string): string | undefined {
  let wholeName: string | undefined;
  const listener: KeyListener = (name, _, { code }) => {
    if (String(code) === token) wholeName = name;
  };
  keyReader ??= createKit();
  keyReader.shutdown = false;
  keyReader.on("key", listener);
  keyReader.onStdin(Buffer.from(token));
  keyReader.off("key", listener);
  return wholeName;
}
