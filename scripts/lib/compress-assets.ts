import type { BunPlugin } from "bun";

/** zstd's highest ordinary level. */
const LEVEL = 19;

/** Stores the PNG renderer and its fonts at a third of their size. `readAsset` unpacks them. */
export const compressAssets: BunPlugin = {
  name: "compress-assets",
  setup(build) {
    build.onLoad({ filter: /\.(wasm|ttf)$/ }, async ({ path }) => {
      const contents = await Bun.zstdCompress(await Bun.file(path).bytes(), { level: LEVEL });
      return { contents, loader: "file" };
    });
  },
};
