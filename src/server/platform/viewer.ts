/** The member behind a request or socket. */
export interface Viewer {
  readonly id: number;
  readonly name: string;
  readonly isHost: boolean;
  readonly loginId: number;
}

/** Finds the login that a request's cookies hold. Answers at once when it can, since every call asks. */
export type Identify = (
  cookies: Readonly<Record<string, string | undefined>>,
) => Viewer | undefined | Promise<Viewer | undefined>;
