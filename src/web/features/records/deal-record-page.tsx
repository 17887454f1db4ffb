import type { ReactNode } from 'react';
import { text } from '#web/locales/records.ts';
import { text as titles } from '#web/locales/wallet-titles.ts';
import { PageHeading } from '#web/ui/panel.tsx';
import { Statement } from './statement.tsx';

export default function DealRecordPage(): ReactNode {
  return (
    <>
      <PageHeading title={titles.transRecord} description={text.dealsIntro} />
      <Statement />
    </>
  );
}
