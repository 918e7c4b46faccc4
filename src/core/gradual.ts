import { Recent } from "./recent.ts";

/** Something in the making. Each step does a little, so that it can be made between keys. */
export type Steps<Value = void> = Generator<unknown, Value>;

/** Does whatever steps are left. */
export function finished<Value>(steps: Steps<Value>): Value {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

interface Making<Value> {
  steps?: Steps<Value> | undefined;
  made?: Value;
}

/** Keeps the last few things asked for, finished or not, so that no step of one is done twice. */
export class Gradual<Value extends object> {
  private readonly kept: Recent<Making<Value>>;

  constructor(capacity: number) {
    this.kept = new Recent(capacity);
  }

  get(key: string, begin: () => Steps<Value>): Value {
    return this.kept.get(key, () => ({})).made ?? finished(this.prepare(key, begin));
  }

  /** The same, as work ahead. */
  *prepare(key: string, begin: () => Steps<Value>): Steps<Value> {
    const making = this.kept.get(key, () => ({}));
    while (!making.made) {
      const steps = making.steps ?? begin();
      // Steps that throw can't be taken up again, so the next to ask must begin afresh.
      making.steps = undefined;
      const step = steps.next();
      if (step.done) making.made = step.value;
      else making.steps = steps;
      yield;
    }
    return making.made;
  }
}
