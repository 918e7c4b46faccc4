/** A pack's file imported `with { type: "text" }` is embedded in the executable. */
declare module "*.cfg" {
  const text: string;
  export default text;
}
