import type { ReactNode } from 'react';
import { requireLogin } from '#web/lib/auth.ts';
import { site } from '#web/lib/pre-info.ts';
import { SPORT_SCREEN } from '#web/lib/site-map.ts';
import { text } from '#web/locales/shell.ts';
import { ButtonLink } from '#web/ui/button.tsx';

export default function HomePage(): ReactNode {
  return (
    <div className="night stage rounded-2xl p-10">
      <h1 className="mb-6 font-black text-4xl">{site.title}</h1>
      <ButtonLink to={SPORT_SCREEN} size="lg" onClick={(event) => requireLogin(SPORT_SCREEN) || event.preventDefault()}>
        {text.sport}
      </ButtonLink>
    </div>
  );
}
