import type { Fen } from '../money.ts';
import { friendBadges, type NewcomerTask, type Terms, type TopUpTerms } from './terms.ts';

/** What a member has done within one promotion. Every list is bounded by its terms. */
export interface Progress {
  readonly turnoverFen: Fen;
  readonly sportFen?: Fen;
  /** The top-ups that were large enough, in order. */
  readonly topUpsFen?: readonly Fen[];
  readonly tasks?: readonly NewcomerTask[];
  readonly friendIds?: readonly number[];
}

export type Deed =
  | { readonly type: 'turnover'; readonly changeFen: Fen; readonly isSport: boolean }
  | { readonly type: 'topUp'; readonly amountFen: Fen }
  | { readonly type: 'task'; readonly task: NewcomerTask }
  | { readonly type: 'friend'; readonly friendId: number };

export const NO_PROGRESS: Progress = { turnoverFen: 0 };

const MAX_FRIENDS = Math.max(...friendBadges.map(({ friends }) => friends));

/** How many top-ups come before the first that earns a bonus. */
export const topUpsSkipped = ({ kind }: TopUpTerms): number => (kind === 'againDeposit' ? 1 : 0);

function afterTask(progress: Progress, deed: Deed): Progress {
  const { turnoverFen, sportFen = 0, tasks = [] } = progress;
  if (deed.type === 'friend') return progress;
  if (deed.type === 'turnover')
    return {
      ...progress,
      turnoverFen: turnoverFen + deed.changeFen,
      sportFen: sportFen + (deed.isSport ? deed.changeFen : 0),
    };
  const task = deed.type === 'topUp' ? 'topUp' : deed.task;
  return tasks.includes(task) ? progress : { ...progress, tasks: [...tasks, task] };
}

/** Returns the same object when the deed does not count. */
export function progressAfter(terms: Terms, progress: Progress, deed: Deed): Progress {
  const { turnoverFen, topUpsFen = [], friendIds = [] } = progress;
  switch (terms.kind) {
    case 'firstDeposit':
    case 'againDeposit':
      return deed.type === 'topUp' &&
        deed.amountFen >= terms.minFen &&
        topUpsFen.length < topUpsSkipped(terms) + terms.times
        ? { ...progress, topUpsFen: [...topUpsFen, deed.amountFen] }
        : progress;
    case 'newTask':
      return afterTask(progress, deed);
    case 'bettingGift':
    case 'drawGift':
    case 'racePage':
      return deed.type === 'turnover' ? { turnoverFen: turnoverFen + deed.changeFen } : progress;
    case 'friendInvitation':
      return deed.type === 'friend' && friendIds.length < MAX_FRIENDS && !friendIds.includes(deed.friendId)
        ? { ...progress, friendIds: [...friendIds, deed.friendId] }
        : progress;
    case 'signGift':
    case 'activityLandPage':
      return progress;
  }
}

export function isTaskDone({ turnoverFen, sportFen = 0, tasks = [] }: Progress, task: NewcomerTask): boolean {
  if (task === 'sportBet') return sportFen > 0;
  return task === 'casinoBet' ? turnoverFen > sportFen : tasks.includes(task);
}
