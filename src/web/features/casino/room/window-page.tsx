import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { requireLogin } from '#web/lib/auth.ts';
import { member } from '#web/lib/pre-info.ts';
import { text } from '#web/locales/casino-room.ts';
import { text as uiText } from '#web/locales/ui.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { NotFound } from '#web/ui/not-found.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { isGame } from '../load-game.ts';
import { lobbyPath } from '../paths.ts';
import { Room } from './room.tsx';

/** A game that fills the window. The address is public, so it asks a visitor to log in. */
export default function WindowPage(): ReactNode {
  const { pathname, search } = useLocation();
  const gameCode = useSearchParams()[0].get('gameCode');
  if (gameCode === null)
    return <EmptyState title={text.chooseGame} action={<ButtonLink to={lobbyPath('DZ')}>{text.back}</ButtonLink>} />;
  if (!isGame(gameCode)) return <NotFound />;
  if (!member)
    return (
      <EmptyState
        title={uiText.loginFirst}
        action={<Button onClick={() => requireLogin(pathname + search)}>{uiText.goLogin}</Button>}
      />
    );
  return <Room key={gameCode} gameCode={gameCode} fillsWindow />;
}
