import type { Line } from "../../core/spans.ts";
import { dueHint, retireHint, type Showing } from "../../game/guide/hinting.ts";
import { type Lead, leadFor } from "../../game/guide/lead.ts";
import { currentStep, isBowingOut, putAwayIfDone } from "../../game/guide/progress.ts";
import { type Situation, settingOf, situationOf } from "../../game/guide/situation.ts";
import { pointOutBroker, reviewSteps } from "../../game/guide/steps.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import type { Host } from "../host.ts";
import type { Navigator } from "../scene.ts";
import type { Frame } from "../widgets/frame.ts";
import {
  adviceOn,
  adviceOver,
  adviceUnderWay,
  farewell,
  farewellAtCounter,
  type Overlay,
} from "./advice.ts";
import { type Checklist, checklistLine, describeChecklist } from "./checklist.ts";
import { drawGuidance } from "./draw.ts";
import { HINTS, type HintName } from "./hints/hints.ts";
import { fileAway } from "./history.ts";
import { ReadingTime } from "./reading-time.ts";
import { aloud } from "./wording.ts";

/** The first steps, and the hints. It takes no keys, and a hint leaves only when the player acts. */
export class Guide {
  /** As of the last `arrive`. */
  private situation: Situation | undefined;
  /** Worked out when it is first wanted after a change. */
  private lead: Lead | undefined;
  private hint: { name: HintName; time: ReadingTime } | undefined;

  constructor(
    private readonly voyage: Voyage,
    private readonly navigator: Pick<Navigator, "settings">,
    private readonly keyboard: Pick<Host, "heldKeys">,
  ) {}

  /** Call it as each scene of the voyage opens. */
  arrive(): void {
    if (this.situation?.setting !== settingOf(this.voyage)) this.show(undefined);
    // The finished list stays up until you move on, which coming back to a saved game is not.
    if (this.situation) putAwayIfDone(this.voyage.progress);
    this.situation = situationOf(this.voyage);
    this.review();
  }

  /** Call it after every change to the voyage. */
  review(): void {
    const { here } = this;
    const { firstSteps, hints } = this.navigator.settings;
    this.lead = undefined;
    if (!here) return;
    reviewSteps(here);
    if (firstSteps) pointOutBroker(here);
    const isQuiet = !hints || (isBowingOut(this.voyage.progress) && firstSteps);
    this.show(isQuiet ? undefined : dueHint(HINTS, here, this.showing));
  }

  /** Call it last: it takes what is left of the side panel, and may lie over the view. */
  draw(frame: Frame, { isOnAutopilot = false } = {}): void {
    const { here } = this;
    if (!here) return;
    const checklist = this.checklist(here);
    if (checklist?.step && isOnAutopilot) checklist.advice = adviceUnderWay();
    drawGuidance(frame, here.setting, checklist, this.presentHint());
  }

  /** The same in words, for a narration's status. */
  narrate(): string[] {
    const { here } = this;
    const checklist = here && this.checklist(here);
    const hint = here && this.presentHint();
    return [
      ...(checklist ? [describeChecklist(checklist)] : []),
      ...(hint ? [`Hint: ${aloud(hint)}`] : []),
    ];
  }

  /** The step in hand as one line, for a screen that has no side panel to list the steps in. */
  stepOver(overlay: Overlay): Line | undefined {
    const { here, voyage, navigator } = this;
    if (!here || !navigator.settings.firstSteps) return undefined;
    const step = currentStep(voyage.progress);
    if (step) return checklistLine({ step, advice: adviceOver(overlay, leadFor(here)) });
    const isJustPaid =
      overlay.type === "counter" && overlay.cameToSell && isBowingOut(voyage.progress);
    return isJustPaid ? checklistLine({ step, advice: farewellAtCounter() }) : undefined;
  }

  /** Nothing while a scene lingers that the voyage has left, as a wreck does under its summary. */
  private get here(): Situation | undefined {
    return this.situation?.setting === settingOf(this.voyage) ? this.situation : undefined;
  }

  private get hasHeldKeys(): boolean {
    return this.keyboard.heldKeys() && !this.navigator.settings.throttle;
  }

  private get showing(): Showing<HintName> | undefined {
    return this.hint && { name: this.hint.name, read: this.hint.time.share };
  }

  private checklist(here: Situation): Checklist | undefined {
    if (!this.navigator.settings.firstSteps) return undefined;
    const step = currentStep(this.voyage.progress);
    if (!step) return isBowingOut(this.voyage.progress) ? { step, advice: farewell() } : undefined;
    // A ship drifts without any command, so what to do at the helm is always worked out afresh.
    if (!this.lead || here.setting === "helm") this.lead = leadFor(here);
    return { step, advice: adviceOn(this.lead, here, this.hasHeldKeys) };
  }

  private presentHint(): Line | undefined {
    if (!this.hint || !this.navigator.settings.hints) return undefined;
    this.hint.time.noteSeen();
    return this.textOf(this.hint.name);
  }

  /** A hint that has been read passes into the message history. */
  private show(name: HintName | undefined): void {
    const { showing, voyage } = this;
    if (name === showing?.name) return;
    if (showing && retireHint(voyage.progress, showing))
      fileAway(voyage.messages, this.textOf(showing.name));
    this.hint = name && { name, time: new ReadingTime(this.textOf(name)) };
  }

  private textOf(name: HintName): Line {
    return HINTS[name].text(this.hasHeldKeys);
  }
}
