import { executionAsyncResource } from 'node:async_hooks';

const kept: object[] = [];

/**
 * Keeps one of `process.nextTick`'s records alive. If V8 collects them all on a quiet site, it forgets their shape,
 * and every later tick takes five times as long. Each reply takes several ticks, and each push one a socket.
 */
export function keepTicksFast(): void {
  process.nextTick(() => kept.push(executionAsyncResource()));
}
