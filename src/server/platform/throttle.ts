/** Runs `action` soon after a quiet spell, and at most once in `gapMs` while requests keep coming. */
export class Throttle {
  #timer: NodeJS.Timeout | undefined;
  #ranAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly gapMs: number,
    private readonly action: () => void,
  ) {}

  readonly request = (): void => {
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.#ranAtMs = performance.now();
        this.action();
      },
      Math.max(0, this.#ranAtMs + this.gapMs - performance.now()),
    );
  };

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
