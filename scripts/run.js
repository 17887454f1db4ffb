// Runs a TypeScript file with the same transforms as the build: node scripts/run.js FILE [ARGUMENTS…]
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const vite = await createServer({
  configFile: fileURLToPath(new URL('../vitest.config.ts', import.meta.url)),
  server: { middlewareMode: true, hmr: false, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const [file] = process.argv.splice(2, 1);
try {
  await vite.environments.ssr.runner.import(resolve(file));
} finally {
  await vite.close();
}
