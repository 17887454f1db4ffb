import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package resolves its own name, which holds in the source tree, the build and an installed copy alike.
const root = dirname(createRequire(import.meta.url).resolve('chouma/package.json'));

export const packagePath = (...parts: string[]): string => join(root, ...parts);
