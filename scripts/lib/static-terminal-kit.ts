/**
 * A bundler plugin for terminal-kit, which loads much of itself by computed paths that don't exist
 * in an executable. It makes the loads that we need static, and cuts out the rest.
 */
import { basename } from "node:path";
import type { BunPlugin } from "bun";

const VERSION = "3.1.4";

/** Stands in for the entry point, which would lazily load widgets, images and terminal detection. */
const ENTRY_POINT = `
const termkit = module.exports = { globalConfig: {} };
Object.assign(termkit, require("./misc.js"));
termkit.Terminal = require("./Terminal.js");
termkit.createTerminal = termkit.Terminal.create;
`;

/**
 * Stand in for the entry points of its helpers, with just the parts that a terminal calls. The rest
 * are slow to load: tables of emoji and accents, and additions to every promise.
 */
const HELPERS = {
  "string-kit/lib/string.js": `module.exports = {
    ...require("./format.js"),
    escape: require("./escape.js"),
    unicode: require("./unicode.js"),
  };`,
  // For showing objects and numbers in a format, which no escape code does.
  "string-kit/lib/inspect.js": "exports.inspect = undefined;",
  "string-kit/lib/StringNumber.js": "module.exports = undefined;",
  "tree-kit/lib/tree.js": `exports.extend = require("./extend.js");`,
  "seventh/lib/seventh.js": `module.exports = require("./core.js");`,
};

const READ_KEYS = `term.onStdin = (bytes) => {
  indexKeys?.();
  indexKeys = undefined;
  onStdin.call(term, bytes);
};`;

interface Edit {
  find: RegExp;
  /** How many matches the pinned source has. */
  count: number;
  replacement: string;
}

const TERMINAL_EDITS: readonly Edit[] = [
  // The one terminal type that src/terminal/kit.ts asks for.
  {
    find: /require\( '\.\/termconfig\/' \+ term\.termconfigFile \)/g,
    count: 4,
    replacement: "require('./termconfig/xterm-truecolor.js')",
  },
  // Prompts, menus and progress bars.
  { find: /^notChainable\.\w+ = .*require\( '\.\/\w+\.js' \) ;$/gm, count: 9, replacement: "" },
  // Colour schemes and the clipboard.
  {
    find: /require\( '\.\/(colorScheme\/' \+ palette \+ '\.json|extClipboard\.js)' \)/g,
    count: 3,
    replacement: "undefined",
  },
  // A copy of the 256 colours, and quick forms of the escape codes, neither of which we ask for.
  { find: /^\tterm\.colorRegister = tree\.extend.*$/gm, count: 1, replacement: "" },
  { find: /^\tcreateOptimized\( term \) ;$/gm, count: 1, replacement: "" },
  // The styles that its markup stands for. We write no markup.
  { find: /^\t+"[^"]": term\.str\.\w+\(\) ?,?$/gm, count: 37, replacement: "" },
  // Deep copies of its tables, which would matter only to a second terminal.
  {
    find: /(?<=^\tterm\.(?:esc|keymap) = tree\.extend\( )\{ deep: true \}/gm,
    count: 2,
    replacement: "null",
  },
  // Its index of keys can wait for one to be read. Many terminals never send it any.
  { find: /^\tterm\.onStdin = onStdin\.bind\( term \) ;/gm, count: 1, replacement: READ_KEYS },
  {
    find: /^\t(?=Object\.keys\( term\.keymap \)\.forEach)/gm,
    count: 1,
    replacement: "\tlet indexKeys = () => ",
  },
  // A palette for its screen buffers, which is slow to make and brings in a colour library.
  { find: /^\tterm\.palette = new termkit\.Palette\(.*$/gm, count: 1, replacement: "" },
];

/** Throws unless every edit finds just what it expects. */
export function editTerminal(source: string): string {
  return TERMINAL_EDITS.reduce((edited, { find, count, replacement }) => {
    const found = edited.match(find)?.length ?? 0;
    if (found !== count) throw outdated(`${find} matches ${found} times, not ${count}`);
    return edited.replace(find, replacement);
  }, source);
}

function outdated(reason: string): Error {
  return new Error(`terminal-kit has changed (${reason}): update ${basename(import.meta.path)}`);
}

export const staticTerminalKit: BunPlugin = {
  name: "static terminal-kit",
  setup(build) {
    build.onLoad({ filter: /terminal-kit\/lib\/termkit\.js$/ }, async ({ path }) => {
      const { version } = await Bun.file(
        new URL("../package.json", Bun.pathToFileURL(path)),
      ).json();
      if (version !== VERSION) throw outdated(`it is version ${version}, not ${VERSION}`);
      return { contents: ENTRY_POINT, loader: "js" };
    });
    for (const [path, contents] of Object.entries(HELPERS)) {
      build.onLoad({ filter: new RegExp(`/${path}$`) }, () => ({ contents, loader: "js" }));
    }
    build.onLoad({ filter: /terminal-kit\/lib\/Terminal\.js$/ }, async ({ path }) => ({
      contents: editTerminal(await Bun.file(path).text()),
      loader: "js",
    }));
  },
};
