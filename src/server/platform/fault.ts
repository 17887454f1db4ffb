/** A problem that the host can fix. Commands print its message with no stack. */
export class Fault extends Error {}
