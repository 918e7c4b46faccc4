import { write } from "node:fs";

/** A frame is followed by a question once this many bytes have gone out since the last one. */
const BYTES_A_QUESTION = 4096;
/** With this many questions unanswered, the terminal is behind and gets no more frames. */
const MOST_UNANSWERED = 2;
/** After this many milliseconds an answer is given up for lost. */
const LONGEST_WAIT = 3000;
/** The wait is shorter for a terminal that has never answered, or that is only being written to. */
const SHORT_WAIT = 1000;
const RETRY_DELAY = 5;

export interface LinkListener {
  /** A write has finished or an answer has come, so the link may be ready again. */
  progressed(): void;
  broke(): void;
}

/**
 * The way out to a terminal, which may be slow or stalled. Writes happen in order, off the main
 * thread. As ssh will buffer megabytes, a finished write proves little; so the link also asks the
 * terminal a question now and then, and each answer shows that it has read that far.
 */
export class Link {
  private readonly queue: Uint8Array[] = [];
  private isBroken = false;
  private bytesSinceQuestion = 0;
  private unanswered = 0;
  private hasEverAnswered = false;
  private patience: Timer | undefined;
  private onSettled: (() => void) | undefined;

  constructor(
    private readonly descriptor: number,
    private readonly question: string,
    private readonly listener: LinkListener,
  ) {}

  /** Whether a frame sent now would be seen soon. */
  get isReady(): boolean {
    const isBehind = this.hasEverAnswered && this.unanswered >= MOST_UNANSWERED;
    return !this.isWriting && !isBehind;
  }

  /** Still true after `settle` if the terminal has stopped reading. */
  get isWriting(): boolean {
    return this.queue.length > 0;
  }

  send(codes: string): void {
    this.enqueue(Buffer.from(codes));
  }

  /** Sends codes and the question after them. */
  ask(codes: string): void {
    this.expectAnswer();
    this.send(codes + this.question);
  }

  /** Copies the frame, and sends it in one write. */
  sendFrame(frame: Uint8Array): void {
    this.bytesSinceQuestion += frame.length;
    const isDue = this.hasEverAnswered && this.bytesSinceQuestion >= BYTES_A_QUESTION;
    if (isDue) this.expectAnswer();
    this.enqueue(Buffer.concat([frame, Buffer.from(isDue ? this.question : "")]));
  }

  answered(): void {
    this.hasEverAnswered = true;
    this.setUnanswered(Math.max(0, this.unanswered - 1));
    this.progress();
  }

  /** Waits until all is written and answered, but not for ever. */
  settle(): Promise<void> {
    const timeout = this.hasEverAnswered && this.unanswered > 0 ? LONGEST_WAIT : SHORT_WAIT;
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.onSettled = undefined;
        this.setUnanswered(0);
        resolve();
      };
      const timer = setTimeout(finish, timeout);
      this.onSettled = finish;
      this.progress();
    });
  }

  /** Gives up on a terminal that has gone: nothing more is written or waited for. */
  break(): void {
    if (this.isBroken) return;
    this.isBroken = true;
    this.queue.length = 0;
    this.onSettled?.();
    this.listener.broke();
  }

  private expectAnswer(): void {
    this.bytesSinceQuestion = 0;
    this.setUnanswered(this.unanswered + 1);
  }

  private setUnanswered(count: number): void {
    this.unanswered = count;
    clearTimeout(this.patience);
    if (count < MOST_UNANSWERED || this.onSettled) return;
    this.patience = setTimeout(() => this.answered(), LONGEST_WAIT);
  }

  private progress(): void {
    if (this.isBroken || (this.queue.length === 0 && this.unanswered === 0)) this.onSettled?.();
    this.listener.progressed();
  }

  private enqueue(bytes: Uint8Array): void {
    if (!this.isBroken && this.queue.push(bytes) === 1) this.writeNext();
  }

  private writeNext(): void {
    const [bytes] = this.queue;
    if (bytes === undefined) this.progress();
    else write(this.descriptor, bytes, (error, count) => this.wrote(bytes, error, count));
  }

  private wrote(bytes: Uint8Array, error: NodeJS.ErrnoException | null, count: number): void {
    if (this.isBroken) return;
    if (error?.code === "EAGAIN" || error?.code === "EINTR") {
      setTimeout(() => this.writeNext(), RETRY_DELAY);
    } else if (error) this.break();
    else {
      if (count < bytes.length) this.queue[0] = bytes.subarray(count);
      else this.queue.shift();
      this.writeNext();
    }
  }
}
