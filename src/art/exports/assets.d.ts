/** A file imported `with { type: "file" }` gives its path: in the executable, or beside the bundle. */
declare module "*.ttf" {
  const path: string;
  export default path;
}

declare module "@resvg/resvg-wasm/index_bg.wasm" {
  const path: string;
  export default path;
}
