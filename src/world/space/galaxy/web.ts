/** Which systems are joined to which, while a galaxy is being made. They are numbered from 1. */
export class Web {
  readonly systems: readonly number[];
  private readonly links: number[][];

  constructor(count: number) {
    this.systems = Array.from({ length: count }, (_, index) => index + 1);
    this.links = Array.from({ length: count + 1 }, () => []);
  }

  join(a: number, b: number): void {
    this.links[a]?.push(b);
    this.links[b]?.push(a);
  }

  neighbours(n: number): readonly number[] {
    return this.links[n] ?? [];
  }

  /** Whether some way of exactly so many jumps leads from one system to another. */
  leads(from: number, to: number, jumps: number): boolean {
    if (jumps === 1) return this.neighbours(from).includes(to);
    return this.neighbours(from).some((next) => this.leads(next, to, jumps - 1));
  }

  /** The jumps from the nearest source to each system within `limit`, nearest first. */
  jumpsFrom(sources: readonly number[], limit = Infinity): Map<number, number> {
    const jumps = new Map(sources.map((n) => [n, 0]));
    for (const [n, distance] of jumps) {
      if (distance >= limit) break;
      for (const next of this.neighbours(n)) {
        if (!jumps.has(next)) jumps.set(next, distance + 1);
      }
    }
    return jumps;
  }
}
