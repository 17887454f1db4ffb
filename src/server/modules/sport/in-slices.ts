import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 10;

/** Works through a long list without keeping other calls waiting. */
export async function inSlices<Item>(items: readonly Item[], work: (item: Item) => void): Promise<void> {
  let sliceStartMs = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - sliceStartMs < SLICE_MS) continue;
    await nextTurn();
    sliceStartMs = performance.now();
  }
}
