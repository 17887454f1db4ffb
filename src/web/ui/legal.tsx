import type { ReactNode } from 'react';
import { language } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { regionSection, regionText, text } from '#web/locales/legal.ts';
import { ProseSection } from './prose.tsx';
import { QueryState, Skeleton } from './states.tsx';

const regionNames = new Intl.DisplayNames(language, { type: 'region' });
const named = (codes: readonly string[]): string => codes.map((code) => regionNames.of(code)).join('、');

/** The regions that the host has shut out. */
export function Regions(): ReactNode {
  return (
    <QueryState query={useRead('POST /site/api/v1/configuration/access', {})} loading={<Skeleton />}>
      {({ excludedRegions, browseOnlyRegions }) => (
        <p>
          {excludedRegions.length > 0 && regionText.excluded(named(excludedRegions))}
          {browseOnlyRegions.length > 0 && regionText.browseOnly(named(browseOnlyRegions))}
          {excludedRegions.length + browseOnlyRegions.length === 0 && regionText.none}
        </p>
      )}
    </QueryState>
  );
}

export function Terms(): ReactNode {
  return (
    <>
      {text.terms.map((section) => (
        <ProseSection key={section.heading} section={section} />
      ))}
      <ProseSection section={regionSection}>
        <Regions />
      </ProseSection>
    </>
  );
}

export const Privacy = (): ReactNode =>
  text.privacy.map((section) => <ProseSection key={section.heading} section={section} />);
