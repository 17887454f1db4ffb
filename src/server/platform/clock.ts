/** The one source of time for rules. Tests pass their own; no setting moves it. */
export interface Clock {
  now(): number;
}

export const systemClock: Clock = { now: Date.now };
