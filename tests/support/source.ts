import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** The settings of a site that may subscribe to `startSource`. */
export const ALLOWING_LOOPBACK = { CHOUMA_ALLOW_PRIVATE_SUBSCRIPTIONS: 'true' };

/** A source on loopback, which serves this season until a test changes its `answer`. */
export async function startSource(season = {}) {
  const source = { url: '', requests: 0, answer: (response) => response.end(JSON.stringify(season)) };
  const server = createServer((_request, response) => {
    source.requests++;
    source.answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  source.url = `http://127.0.0.1:${server.address().port}/en.1.json?key=secret`;
  return source;
}
