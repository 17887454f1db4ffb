import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { site } from '#web/lib/pre-info.ts';
import { mainMenu } from '#web/lib/site-map.ts';
import { text } from '#web/locales/shell.ts';

export function MainMenu(): ReactNode {
  return (
    <nav aria-label={text.mainNavigation} className="flex self-stretch max-lg:hidden">
      {mainMenu.map(({ path, label, icon: Icon }) => (
        <NavLink
          key={path}
          to={path}
          className="flex flex-col items-center justify-center gap-0.5 whitespace-nowrap px-3 font-semibold text-muted -outline-offset-4 hover:text-ink aria-[current]:text-brand xl:px-4"
        >
          {!site.switches.hideNavIcon && <Icon className="size-5" strokeWidth={1.75} />}
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
