/** Any picture as a PNG: its SVG, drawn by resvg in a font that is carried along. */
import { readFile } from "node:fs/promises";
import regular from "@expo-google-fonts/fira-sans/400Regular/FiraSans_400Regular.ttf" with {
  type: "file",
};
import bold from "@expo-google-fonts/fira-sans/600SemiBold/FiraSans_600SemiBold.ttf" with {
  type: "file",
};
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import renderer from "@resvg/resvg-wasm/index_bg.wasm" with { type: "file" };
import type { ExportOptions, Subject } from "./subject.ts";
import { svgOf } from "./svg/svg.ts";

/** The first four bytes of whatever zstd has compressed. */
const ZSTD_MAGIC = 0xfd2fb528;

/** The renderer can be started only once. */
let starting: Promise<Uint8Array[]> | undefined;

/** A build compresses each asset, and in the package its path is relative to the code. */
async function readAsset(path: string): Promise<Uint8Array> {
  const bytes = await readFile(path.startsWith(".") ? `${import.meta.dir}/${path}` : path);
  return bytes.readUInt32LE() === ZSTD_MAGIC ? Bun.zstdDecompressSync(bytes) : bytes;
}

/** Starts the renderer, and gives the fonts. */
async function start(): Promise<Uint8Array[]> {
  await initWasm(readAsset(renderer));
  return Promise.all([readAsset(regular), readAsset(bold)]);
}

export async function pngOf(subject: Subject, options: ExportOptions): Promise<Uint8Array> {
  const svg = svgOf(subject, options);
  starting ??= start();
  const drawing = new Resvg(svg, { font: { fontBuffers: await starting } });
  const image = drawing.render();
  try {
    return image.asPng();
  } finally {
    // The collector can't see the renderer's memory, and a batch would fill it.
    image.free();
    drawing.free();
  }
}
