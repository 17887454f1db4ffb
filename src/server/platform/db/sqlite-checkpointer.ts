import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const CHANGED_ROWS_BETWEEN = 2000;

// Given as text, so that the thread needs no file of its own in the build.
const THREAD = `
  const { parentPort, workerData: { driver, path } } = require('node:worker_threads');
  const connection = new (require(driver))(path, { fileMustExist: true });
  connection.pragma('synchronous = FULL');
  parentPort.on('close', () => connection.close());
  parentPort.on('message', (order) => {
    if (order === 'close') return parentPort.close();
    connection.pragma('wal_checkpoint(PASSIVE)');
    parentPort.postMessage('done');
  });`;

/**
 * Copies a busy site's log into the database from a second thread. The writer's own checkpoint holds up every
 * call while it runs, and then finds little left to copy. Needs SQLite 3.51.3, which made such a pair safe.
 */
export class Checkpointer {
  #thread: Worker | undefined;
  #isCopying = false;
  #changedRowsThen = 0;

  constructor(
    private readonly path: string,
    private readonly onError: (error: Error) => void,
  ) {}

  /** One copy at a time, so that the writer gets its turn to finish the log and start it again. */
  afterCommit(changedRows: number): void {
    if (this.#isCopying || changedRows - this.#changedRowsThen < CHANGED_ROWS_BETWEEN) return;
    this.#changedRowsThen = changedRows;
    this.#isCopying = true;
    this.#thread ??= this.#start();
    this.#thread.postMessage('copy');
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    if (thread) await new Promise((resolve) => thread.once('exit', resolve).postMessage('close'));
  }

  #start(): Worker {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3');
    return new Worker(THREAD, { eval: true, execArgv: [], workerData: { driver, path: this.path } })
      .on('message', () => {
        this.#isCopying = false;
      })
      .on('error', this.onError)
      .on('exit', () => {
        this.#thread = undefined;
        this.#isCopying = false;
      });
  }
}
