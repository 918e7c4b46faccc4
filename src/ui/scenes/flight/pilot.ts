import type { Line } from "../../../core/spans.ts";
import { lengthOf } from "../../../core/vectors.ts";
import { autopilot, type Destination, onwardFrom } from "../../../game/flight/autopilot.ts";
import { type Controls, HANDS_OFF } from "../../../game/flight/controls.ts";
import type { Locale } from "../../../world/space/locale.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { describeArrival, describeCourse, TAKING_OVER } from "../../words/flight.ts";
import { HeldHelm, type Helm, type Lever, ThrottleHelm } from "./helm.ts";
import type { FlightAction } from "./keys.ts";

/** Who has the controls: you, by held keys or by the throttle, or the autopilot. */
export class Pilot {
  /** Where the autopilot is bound, while it is on. */
  destination: Destination | undefined;
  private readonly helms: { held: Helm; throttle: Helm };

  constructor(
    private readonly journey: Journey,
    private readonly locale: Locale,
    private readonly tell: (line: Line) => void,
  ) {
    const held = new HeldHelm((key) => journey.keyboard.isDown(key));
    this.helms = { held, throttle: new ThrottleHelm() };
  }

  get keys(): KeyTable<FlightAction> {
    const { keys } = this.helm;
    return this.locale.place.type === "station"
      ? { ...keys, land: { ...keys.land, hint: "dock" } }
      : keys;
  }

  /**
   * The terminal can own up to releases after the scene has opened. A screen reader's user always
   * has the throttle, whose steps can be told in words.
   */
  get helm(): Helm {
    const { keyboard, navigator } = this.journey;
    const { throttle, screenReader } = navigator.settings;
    return keyboard.heldKeys() && !throttle && !screenReader
      ? this.helms.held
      : this.helms.throttle;
  }

  /** The controls for one tick. */
  read(): Controls {
    return this.flyOn() ?? this.helm.read();
  }

  pull(lever: Lever, isRepeat: boolean): void {
    if (this.destination) {
      this.handBack();
      this.tell(TAKING_OVER);
    }
    this.helm.press(lever, isRepeat);
  }

  engage(destination: Destination): void {
    // The laser is left off, whatever it was set to.
    this.handBack();
    this.destination = destination;
    this.tell(describeCourse(destination));
  }

  /** The autopilot's controls for a tick, unless it is off or has just arrived. */
  private flyOn(): Controls | undefined {
    const { destination, journey } = this;
    if (!destination) return undefined;
    const controls = autopilot(journey.session.voyage.flight.craft, destination);
    if (controls) return controls;
    this.destination = onwardFrom(destination, journey.session.voyage, this.locale);
    if (this.destination) return HANDS_OFF;
    this.handBack();
    this.tell(describeArrival(destination, this.keys));
    journey.session.touch();
    return undefined;
  }

  /** Whatever the throttle and the laser were set to before the autopilot is forgotten. */
  private handBack(): void {
    const { craft } = this.journey.session.voyage.flight;
    this.destination = undefined;
    this.helms.throttle = new ThrottleHelm(lengthOf(craft.velocity));
  }
}
