import type { Size } from "../core/geometry.ts";
import type { Scene } from "./scene.ts";

/** A scene's work ahead, on one topic. */
interface Work {
  topic: unknown;
  slices: Iterator<unknown>;
  isDone: boolean;
}

/** How far each scene has got with its `workAhead`. Work waits while another scene is on top. */
export class WorkAhead {
  private readonly inHand = new WeakMap<Scene, Work>();

  remainsFor(scene: Scene): boolean {
    return scene.workAhead !== undefined && !this.workOf(scene)?.isDone;
  }

  doSlice(scene: Scene, body: Size | undefined): void {
    if (!scene.workAhead) return;
    const work = this.workOf(scene) ?? {
      topic: scene.workTopic,
      slices: scene.workAhead(body)[Symbol.iterator](),
      isDone: false,
    };
    this.inHand.set(scene, work);
    work.isDone = work.slices.next().done === true;
  }

  private workOf(scene: Scene): Work | undefined {
    const work = this.inHand.get(scene);
    return work?.topic === scene.workTopic ? work : undefined;
  }
}
