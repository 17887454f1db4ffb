import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Code } from '#contract/core/codes.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { packagePath } from '../package-root.ts';
import { Refusal } from '../refusal.ts';

export interface BuiltPage {
  readonly html: string;
  /** The scripts that each route's path needs beyond those of every page. */
  readonly scripts: readonly (readonly [path: string, files: readonly string[]])[];
}

/** Fills the built `index.html` for one request. */
export type RenderPage = (built: BuiltPage, request: FastifyRequest, reply: FastifyReply) => string | Promise<string>;

const readBuilt = (name: string): Promise<string> => readFile(packagePath(`dist/web/${name}`), 'utf8');

/** Serves the built web app, and its page for every other path, under the security headers that pages need. */
export async function servePages(server: FastifyInstance, render: RenderPage): Promise<void> {
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        // Radix writes a style element to lock scrolling behind a dialog.
        styleSrc: ["'self'", "'unsafe-inline'"],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Browsers log an error for these two on plain HTTP, which a home network uses.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: { includeSubDomains: false },
  });

  const files = { index: false as const, preCompressed: true, decorateReply: false };
  await server.register(staticFiles, {
    ...files,
    root: packagePath('dist/web'),
    wildcard: false,
    globIgnore: ['index.html', 'page-scripts.json', 'assets/**', '**/*.gz'],
    cacheControl: false,
    setHeaders: (response) => response.setHeader('cache-control', 'no-cache'),
  });
  // One route serves them all, since a route for each of over a thousand files slows the start.
  await server.register(staticFiles, {
    ...files,
    root: packagePath('dist/web/assets'),
    prefix: '/assets/',
    maxAge: 365 * DAY_MS,
    immutable: true,
  });

  let built: BuiltPage | undefined;
  server.get('/*', async (request, reply) => {
    if (request.url.split('?')[0]?.includes('/api/')) throw new Refusal(Code.notFound);
    built ??= { html: await readBuilt('index.html'), scripts: JSON.parse(await readBuilt('page-scripts.json')) };
    const page = await render(built, request, reply);
    reply.type('text/html; charset=utf-8').headers({ 'cache-control': 'no-store', vary: 'accept-encoding' });
    if (!request.headers['accept-encoding']?.includes('gzip')) return reply.send(page);
    return reply.header('content-encoding', 'gzip').send(gzipSync(page));
  });
}
