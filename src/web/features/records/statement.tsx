import type { ReactNode } from 'react';
import type { Deal } from '#contract/records.ts';
import { type MemberAccount, postingKinds } from '#rules/accounts.ts';
import { accountName, postingKindNames } from '#rules/ledger-names.ts';
import { casinoVenues } from '#rules/venues.ts';
import { urlOf } from '#web/lib/api.ts';
import { localised } from '#web/lib/catalogue.ts';
import { useLedgerRefresh } from '#web/lib/ledger-changes.ts';
import { usePages } from '#web/lib/pages.ts';
import { useRead } from '#web/lib/queries.ts';
import { showDateTime, showShortDateTime } from '#web/lib/time.ts';
import { text } from '#web/locales/records.ts';
import { text as titles } from '#web/locales/wallet-titles.ts';
import { LoadMore } from '#web/ui/load-more.tsx';
import { Money } from '#web/ui/money.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { ChoiceFilter, FilterPanel } from './filter-panel.tsx';
import { useFilters } from './use-filters.ts';

const LIST = 'POST /fd/api/v1/transactions/queryDealRecord';
const TOTAL = 'POST /fd/api/v1/transactions/queryDealTotal';

const accounts: MemberAccount[] = ['wallet', 'card', ...casinoVenues.map((venue) => `venue:${venue}` as const)];

function detailOf({ wagerId, amount, counterpart }: Deal): string {
  if (wagerId !== null) return text.wagerNumber(wagerId);
  return (Number(amount) > 0 ? text.from : text.to)(localised(accountName(counterpart)));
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
  const filter = {
    ...filters.dates,
    account: filters.pick('account', accounts) ?? 'wallet',
    type: filters.pick('type', postingKinds),
  };
  const pages = usePages(LIST, filter, ({ next }) => (next === null ? null : { before: next }));
  const { data: totals } = useRead(TOTAL, filter);
  useLedgerRefresh(LIST, TOTAL);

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
          nameOf={(account) => localised(accountName(account))}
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
      <Panel flush>
        <QueryState
          query={pages}
          isEmpty={([first]) => first?.list.length === 0}
          empty={<EmptyState title={text.noDeals} hint={text.widenHint} />}
        >
          {(loaded) => (
            <Table
              label={titles.transRecord}
              columns={columns}
              rows={loaded.flatMap(({ list }) => list)}
              rowKey={({ id }) => id}
            />
          )}
        </QueryState>
        <LoadMore query={pages} />
      </Panel>
    </>
  );
}
