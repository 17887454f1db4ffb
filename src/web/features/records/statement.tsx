import type { ReactNode } from 'react';
import type { Deal } from '#contract/records/records.ts';
import { text } from '#messages/records/records';
import { text as titles } from '#messages/wallet/titles';
import { hasBankrolls } from '#rules/league/modes/index.ts';
import { type MemberAccount, postingKinds } from '#rules/wallet/accounts.ts';
import { accountName, postingKindNames } from '#rules/wallet/ledger-names.ts';
import { casinoVenues } from '#rules/wallet/venues.ts';
import { urlOf } from '#web/lib/api.ts';
import { localised } from '#web/lib/localised.ts';
import { useRead } from '#web/lib/queries.ts';
import { showDateTime, showShortDateTime } from '#web/lib/time.ts';
import { Money } from '#web/ui/money.tsx';
import type { Column } from '#web/ui/table.tsx';
import { ChoiceFilter, FilterPanel } from './filter-panel.tsx';
import { RecordTable } from './record-table.tsx';
import { useFilters } from './use-filters.ts';
import { useRecord } from './use-record.ts';

const ownAccounts: MemberAccount[] = ['wallet', 'card', ...casinoVenues.map((venue) => `venue:${venue}` as const)];

function detailOf({ wagerId, amount, counterpart, reference }: Deal): string {
  if (wagerId !== null) return text.wagerNumber({ id: wagerId });
  if (reference?.startsWith('order:')) return `${text.orderNumber} ${reference.split(':')[1]}`;
  return (Number(amount) > 0 ? text.from : text.to)({ account: accountName(counterpart) });
}

const columns: Column<Deal>[] = [
  { header: text.time, className: 'whitespace-nowrap max-sm:hidden', cell: ({ atMs }) => showDateTime(atMs) },
  {
    header: text.type,
    cell: (deal) => (
      <>
        <span className="font-semibold">{localised(postingKindNames[deal.type])}</span>
        <span className="block text-muted text-xs sm:hidden">
          {showShortDateTime(deal.atMs)} {detailOf(deal)}
        </span>
      </>
    ),
  },
  { header: text.detail, className: 'text-muted max-sm:hidden', cell: detailOf },
  { header: text.amount, align: 'right', cell: ({ amount }) => <Money signed value={amount} className="font-bold" /> },
  { header: text.balance, align: 'right', cell: ({ balance }) => <Money value={balance} /> },
];

/** One account's entries, with its running balance. */
export function Statement(): ReactNode {
  const filters = useFilters();
  const leagues = useRead('POST /game/api/v1/league/list', {}).data?.leagues ?? [];
  const bankrolls = new Map<MemberAccount, string>(
    leagues.filter(({ mode }) => hasBankrolls(mode)).map(({ leagueId, name }) => [`league:${leagueId}`, name]),
  );
  const accounts = [...ownAccounts, ...bankrolls.keys()];
  const filter = {
    ...filters.dates,
    account: filters.pick('account', accounts) ?? 'wallet',
    type: filters.pick('type', postingKinds),
  };
  const { pages, totals } = useRecord(
    'POST /fd/api/v1/transactions/queryDealRecord',
    'POST /fd/api/v1/transactions/queryDealTotal',
    filter,
  );

  return (
    <>
      <FilterPanel
        filters={filters}
        exportUrl={urlOf('GET /fd/api/v1/transactions/exportDealRecord', filter)}
        totals={[
          [text.count, totals?.count],
          [text.income, totals && <Money key="income" value={totals.income} />],
          [text.outgoing, totals && <Money key="outgoing" value={totals.outgoing} />],
          [text.netChange, totals && <Money key="net" signed value={totals.net} />],
        ]}
      >
        <ChoiceFilter
          required
          label={text.account}
          value={filter.account}
          choices={accounts}
          nameOf={(account) => `${localised(accountName(account))} ${bankrolls.get(account) ?? ''}`.trim()}
          onChange={(account) => filters.set({ account })}
        />
        <ChoiceFilter
          label={text.type}
          value={filter.type}
          choices={postingKinds}
          nameOf={(type) => localised(postingKindNames[type])}
          onChange={(type) => filters.set({ type })}
        />
      </FilterPanel>
      <RecordTable
        label={titles.transRecord}
        emptyTitle={text.noDeals}
        pages={pages}
        columns={columns}
        rowKey={({ id }) => id}
      />
    </>
  );
}
