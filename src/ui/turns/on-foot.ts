/** A scene that is still, except while its traveller is walking you somewhere. */
export abstract class OnFoot {
  protected abstract readonly traveller: { isUnderWay: boolean; stop(): boolean; tick(): void };

  interrupt(): boolean {
    return this.traveller.stop();
  }

  isMoving(): boolean {
    return this.traveller.isUnderWay;
  }

  tick(): void {
    this.traveller.tick();
  }
}
