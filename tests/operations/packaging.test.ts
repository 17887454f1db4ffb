import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';

it('ships the scripts that threads and processes start from, in the package and in the image', () => {
  const scripts = readdirSync('src/server', { recursive: true }).filter((name) => name.endsWith('.js'));
  const patterns = [...new Set(scripts.map((name) => `src/server/${dirname(name)}/*.js`))];
  expect(patterns.length).toBeGreaterThan(0);
  for (const pattern of patterns) {
    expect(JSON.parse(readFileSync('package.json', 'utf8')).files).toContain(pattern);
    expect(readFileSync('Dockerfile', 'utf8')).toContain(`COPY --from=build /app/${pattern} ${dirname(pattern)}/\n`);
  }
});
