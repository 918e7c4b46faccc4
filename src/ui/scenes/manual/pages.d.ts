/** A page imported `with { type: "text" }` is embedded in the executable. */
declare module "*.md" {
  const markdown: string;
  export default markdown;
}
