import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { NotFound } from '#web/ui/not-found.tsx';
import { isGame } from '../load-game.ts';
import { Room } from './room.tsx';

export default function GamePage(): ReactNode {
  const { info = '' } = useParams();
  return isGame(info) ? <Room key={info} gameCode={info} /> : <NotFound />;
}
