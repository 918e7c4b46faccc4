/** Text as part of a file's name: lower-case letters, digits and hyphens. It may come out empty. */
export function slugOf(text: string, maxLength: number): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "");
  const words = plain.match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, maxLength).replace(/-$/, "");
}
