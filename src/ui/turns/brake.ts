import type { KeyPress } from "../scene.ts";

/** Stops a held key from carrying you on into trouble, until a key is pressed afresh. */
export class Brake {
  private isOn = false;

  apply(): void {
    this.isOn = true;
  }

  lets(press: KeyPress): boolean {
    if (!press.isRepeat) this.isOn = false;
    return !this.isOn;
  }
}
