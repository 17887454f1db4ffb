import type { CallTable } from '#contract/call.ts';
import type { App, Module } from '../module.ts';

type CreateModule = (app: App) => Module<CallTable>;

const folders = import.meta.glob<CreateModule>('./*/module.ts', { eager: true, import: 'createModule' });

/** Every folder here with a `module.ts`, in alphabetical order. */
export const createModules = (app: App): Module<CallTable>[] => Object.values(folders).map((create) => create(app));
