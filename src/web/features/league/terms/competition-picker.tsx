import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { ReplyOf } from '#contract/calls.ts';
import { text } from '#messages/league/terms';
import { addDays } from '#rules/core/calendar.ts';
import { modes } from '#rules/league/modes/index.ts';
import { DEFAULT_SEASON_DAYS } from '#rules/league/terms.ts';
import { endWithinLimit } from '#rules/league/terms-check.ts';
import { unitOf } from '#rules/league/unit.ts';
import { today } from '#web/lib/time.ts';
import { Notice } from '#web/ui/notice.tsx';
import { SportIcon } from '#web/ui/sport-icon.tsx';
import { Switch } from '#web/ui/toggle.tsx';
import { showSeason } from '../parts.tsx';
import type { TermsValues } from './terms-values.ts';

export type Competition = ReplyOf<'POST /game/api/v1/league/competitions'>['competitions'][number];

/** The dates of the chosen competitions' matches, and a mode that suits their sports. */
export function fittedTo(
  competitions: readonly Competition[],
  values: TermsValues,
): Pick<TermsValues, 'beginDate' | 'endDate' | 'mode'> {
  const chosen = competitions.filter(({ competitionId }) => values.competitionIds.includes(competitionId));
  const days = chosen.flatMap(({ beginDate, endDate }) => (beginDate && endDate ? [beginDate, endDate] : [])).sort();
  // Tips may be made ahead of the season, but a bankroll is paid only when it begins.
  const beginDate = (unitOf(values) === 'points' && days[0]) || today();
  const lastDay = days.at(-1) ?? addDays(beginDate, DEFAULT_SEASON_DAYS);
  return {
    beginDate,
    endDate: endWithinLimit(beginDate, lastDay),
    mode: chosen.every(({ gameType }) => modes[values.mode].covers(gameType)) ? values.mode : 'margin',
  };
}

interface PickerProps {
  readonly form: UseFormReturn<TermsValues>;
  readonly competitions: readonly Competition[];
  readonly onChange: () => void;
}

export function CompetitionPicker({ form, competitions, onChange }: PickerProps): ReactNode {
  const [includeSimulated, chosen] = form.watch(['includeSimulated', 'competitionIds']);
  function toggle(id: number): void {
    form.setValue('competitionIds', chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
    form.clearErrors('competitionIds');
    onChange();
  }
  // One that is chosen stays in view, so that it can be unchosen.
  const offered = competitions.filter(
    ({ competitionId, simulated }) => chosen.includes(competitionId) || includeSimulated || !simulated,
  );

  return (
    <div className="grid grid-cols-1 gap-3">
      {offered.length === 0 ? (
        <Notice tone="warning">{text.noRealCompetitions}</Notice>
      ) : (
        <fieldset className="grid min-w-0 grid-cols-1 gap-2 sm:grid-cols-2">
          <legend className="mb-2 text-muted text-xs">{text.competitionsHint}</legend>
          {offered.map(({ competitionId, name, gameType, toPlay, beginDate, endDate }) => (
            <label
              key={competitionId}
              className={clsx(
                'flex cursor-pointer items-center gap-2.5 rounded-xl border px-3 py-2',
                chosen.includes(competitionId) && 'border-brand bg-brand-soft',
              )}
            >
              <SportIcon gameType={gameType} className="size-5 shrink-0 text-muted" />
              <span className="min-w-0 flex-1 font-semibold">
                {name}
                {beginDate && endDate && (
                  <span className="block font-normal text-muted text-xs">
                    {text.toPlay({ count: toPlay })} · {showSeason({ beginDate, endDate })}
                  </span>
                )}
              </span>
              <input
                type="checkbox"
                checked={chosen.includes(competitionId)}
                onChange={() => toggle(competitionId)}
                className="size-4 shrink-0 accent-brand"
              />
            </label>
          ))}
        </fieldset>
      )}
      {competitions.some(({ simulated }) => simulated) && (
        <Switch label={text.includeSimulated} hint={text.includeSimulatedHint} {...form.register('includeSimulated')} />
      )}
      <Notice tone="danger">{form.formState.errors.competitionIds?.message}</Notice>
    </div>
  );
}
