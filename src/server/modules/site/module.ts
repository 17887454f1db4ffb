import type { siteCalls } from '#contract/site.ts';
import type { App, Module } from '../../module.ts';
import { preInfoFor } from './pre-info.ts';

export function createModule(app: App): Module<typeof siteCalls> {
  return {
    handlers: {
      'POST /site/api/v1/configuration/preInfo': ({ request }) => preInfoFor(app, request),
    },
  };
}
