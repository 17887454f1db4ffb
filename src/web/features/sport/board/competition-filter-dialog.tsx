import { type ReactNode, useState } from 'react';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/sport/board';
import { groupBy } from '#rules/core/collections.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Checkbox } from '#web/ui/toggle.tsx';
import { useView } from '../view.ts';

export default function CompetitionFilterDialog({
  games,
  onClose,
}: {
  games: readonly Game[];
  onClose: () => void;
}): ReactNode {
  const { view, go } = useView();
  const competitions = groupBy(games, (game) => game.leagueId);
  const all = [...competitions.keys()];
  const [ticked, setTicked] = useState(view.only.length > 0 ? view.only : all);
  const count = games.filter((game) => ticked.includes(game.leagueId)).length;

  function apply(): void {
    go({ only: count === games.length ? [] : ticked });
    onClose();
  }

  const footer = (
    <>
      <Button variant="ghost" onClick={() => setTicked(all)}>
        {text.selectAll}
      </Button>
      <Button variant="ghost" className="mr-auto" onClick={() => setTicked(all.filter((id) => !ticked.includes(id)))}>
        {text.invert}
      </Button>
      <Button disabled={count === 0} onClick={apply}>
        {text.apply({ count })}
      </Button>
    </>
  );
  return (
    <Dialog title={text.filterLeagues} onClose={onClose} footer={footer}>
      <div className="grid gap-3 sm:grid-cols-2">
        {[...competitions].map(([id, listed]) => (
          <Checkbox
            key={id}
            label={`${listed[0]?.league} (${listed.length})`}
            checked={ticked.includes(id)}
            onChange={({ target }) =>
              setTicked(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
