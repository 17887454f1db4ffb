import { Monitor, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#web/lib/queries.ts';
import { showShortDateTime } from '#web/lib/time.ts';
import { useWrite } from '#web/lib/writes.ts';
import { text } from '#web/locales/account.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { QueryState } from '#web/ui/states.tsx';
import { DEVICES } from './editors.ts';
import { SettingRow } from './setting-row.tsx';

export function DevicesPanel(): ReactNode {
  const remove = useWrite('POST /site/api/v1/user/member/removeDevice', {
    refreshes: [DEVICES],
    done: text.deviceRemoved,
  });
  return (
    <Panel flush title={text.devices}>
      <QueryState query={useRead(DEVICES, {})} isEmpty={({ devices }) => devices.length === 0}>
        {({ devices }) => (
          <ul className="divide-y">
            {devices.map(({ id, label, network, lastLoginAtMs, isLoggedIn, isCurrent }) => (
              <SettingRow
                key={id}
                icon={/iOS|Android/.test(label) ? Smartphone : Monitor}
                title={label || text.unknownDevice}
                badge={
                  isLoggedIn && (
                    <Badge tone={isCurrent ? 'brand' : 'success'}>{isCurrent ? text.thisDevice : text.loggedIn}</Badge>
                  )
                }
                note={text.deviceNote(network, showShortDateTime(lastLoginAtMs))}
              >
                {!isCurrent && (
                  <Button
                    variant="secondary"
                    size="sm"
                    disabled={remove.isPending}
                    onClick={() => remove.mutate({ id })}
                  >
                    {isLoggedIn ? text.logOutDevice : text.forgetDevice}
                  </Button>
                )}
              </SettingRow>
            ))}
          </ul>
        )}
      </QueryState>
    </Panel>
  );
}
