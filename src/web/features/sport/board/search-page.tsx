import { type ReactNode, use, useDeferredValue, useMemo } from 'react';
import type { Game } from '#contract/sport-games.ts';
import { language } from '#web/lib/pre-info.ts';
import { text } from '#web/locales/sport.ts';
import { EmptyState } from '#web/ui/states.tsx';
import { useSearch } from '../view.ts';
import { FoundGames } from './found-games.tsx';

// The dictionaries are large, so only the reader's own is fetched, at the first search.
const dictionary = language === 'zh-TW' ? import('pinyin-match/es/traditional.js') : import('pinyin-match');

export default function SearchPage(): ReactNode {
  const { default: pinyin } = use(dictionary);
  const sought = useDeferredValue(useSearch(({ typed }) => typed))
    .normalize('NFKC')
    .trim()
    .toLowerCase();
  const wanted = useMemo(() => {
    const verdicts = new Map<string, boolean>();
    function matches(name: string): boolean {
      const verdict = verdicts.get(name) ?? Boolean(pinyin.match(name.toLowerCase(), sought));
      verdicts.set(name, verdict);
      return verdict;
    }
    return (game: Game) => [game.team_h, game.team_c, game.league, ...game.runners].some(matches);
  }, [pinyin, sought]);
  const empty = <EmptyState title={text.noneFound} hint={text.noneFoundHint} />;
  return <FoundGames title={text.searchResults} wanted={wanted} empty={empty} />;
}
