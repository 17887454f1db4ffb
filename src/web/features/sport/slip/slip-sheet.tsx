import type { ReactNode } from 'react';
import { text } from '#web/locales/slip.ts';
import { Sheet } from '#web/ui/dialog.tsx';
import { SlipPanel } from './slip-panel.tsx';
import { useDesk } from './store.ts';

export default function SlipSheet(): ReactNode {
  return (
    <Sheet flush title={text.slip} onClose={() => useDesk.setState({ sheetOpen: false })}>
      <SlipPanel />
    </Sheet>
  );
}
