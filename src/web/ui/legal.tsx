import type { ReactNode } from 'react';
import { text } from '#web/locales/legal.ts';
import { ProseSection } from './prose.tsx';

export const Terms = (): ReactNode =>
  text.terms.map((section) => <ProseSection key={section.heading} section={section} />);

export const Privacy = (): ReactNode =>
  text.privacy.map((section) => <ProseSection key={section.heading} section={section} />);
