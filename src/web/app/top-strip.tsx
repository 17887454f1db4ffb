import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { member } from '#web/lib/pre-info.ts';
import { PlayMoneyNotice } from '#web/ui/notice.tsx';
import { ChatButton } from './chat-button.tsx';
import { PreferenceButtons } from './preference-buttons.tsx';
import type { SiteRoute } from './route-table.ts';
import { serviceLinks } from './service-links.ts';
import { StatusItems } from './slots.tsx';
import { VisitedTabs } from './visited-tabs.tsx';

const itemClass = 'flex h-7 shrink-0 items-center gap-1 rounded px-2 text-muted hover:text-ink [&>svg]:size-3.5';

/** In view on every page, whatever its layout: the play-money notice cannot be turned off. */
export function TopStrip({ route }: { route: SiteRoute }): ReactNode {
  return (
    <div className="bg-page text-xs">
      <div className="column flex h-7 items-center gap-x-2 max-lg:justify-between sm:gap-x-4">
        <PlayMoneyNotice />
        {member && (
          <div className="scroll-row flex items-center whitespace-nowrap lg:shrink-0">
            <StatusItems />
          </div>
        )}
        {route.layout === 'bare' ? (
          <ChatButton iconOnly className={`${itemClass} lg:ml-auto`} />
        ) : (
          <div className="flex min-w-0 flex-1 items-center justify-end max-lg:hidden">
            <VisitedTabs route={route} />
            {serviceLinks.map(({ path, label }) => (
              <Link key={path} to={path} className={itemClass}>
                {label}
              </Link>
            ))}
            <PreferenceButtons className={itemClass} />
          </div>
        )}
      </div>
    </div>
  );
}
