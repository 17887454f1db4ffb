import { randomUUID } from 'node:crypto';
import { calls } from '#contract/calls.ts';
import { Client } from '#tests/support/client.ts';
import { percentile } from '../harness.ts';

function callEndingIn(path) {
  const found = Object.keys(calls).filter((name) => name.replace('/api/v1', '').endsWith(`/${path}`));
  if (found.length !== 1) throw new Error(`"${path}" names ${found.length} calls`);
  return found[0];
}

/** Times every successful call of the clients that it makes. */
export class Stopwatch {
  #timesMs = new Map();

  constructor(url) {
    this.url = url;
  }

  /** A visitor, or the same login as `client`. Its `do` takes the end of a call's path, and must succeed. */
  client(client = {}) {
    const timed = Object.assign(new Client(this.url), client);
    timed.fetch = async (name, input, options) => {
      const startMs = performance.now();
      const response = await Client.prototype.fetch.call(timed, name, input, options);
      const body = await response.arrayBuffer();
      if (response.ok) this.#timesMs.set(name, [...(this.#timesMs.get(name) ?? []), performance.now() - startMs]);
      return new Response(body, response);
    };
    timed.do = (path, input, options) => timed.call(callEndingIn(path), input, { key: randomUUID(), ...options });
    return timed;
  }

  get untimed() {
    return Object.keys(calls).filter((name) => !this.#timesMs.has(name));
  }

  get mediansMs() {
    return new Map([...this.#timesMs].map(([name, timesMs]) => [name.split(' ')[1], percentile(timesMs, 0.5)]));
  }
}
