declare module "seedrandom/lib/tychei.js" {
  interface State {
    a: number;
    b: number;
    c: number;
    d: number;
  }
  export default function tychei(
    seed: string,
    options: { state: State | true },
  ): { (): number; state(): State };
}
