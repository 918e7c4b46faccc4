const MOST_DIGITS = 4;

/** The keys typed so far of a longer command, as in vim: the "12" of `12j`, the "g" of `gg`. */
export class Prefix {
  private digits = "";
  private hasG = false;

  get text(): string {
    return this.digits + (this.hasG ? "g" : "");
  }

  /** Returns whether the key belongs to the prefix, and so does nothing yet. */
  absorbs(key: string): boolean {
    if (key === "g" && !this.hasG) {
      this.hasG = true;
      return true;
    }
    if (!/^\d$/.test(key)) return false;
    this.hasG = false;
    this.digits = (this.digits + key).replace(/^0/, "").slice(0, MOST_DIGITS);
    return true;
  }

  /** Forgets the prefix, and returns its count if it had one. */
  finish(): number | undefined {
    const count = this.digits === "" ? undefined : Number(this.digits);
    this.digits = "";
    this.hasG = false;
    return count;
  }
}
