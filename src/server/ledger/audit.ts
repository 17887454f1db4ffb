import { sql } from 'kysely';
import { formatFen } from '#rules/core/money.ts';
import type { Venue } from '#rules/wallet/venues.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Wager } from './wagers.ts';

/** Recomputes one kind of record from its source, and describes each mismatch in a line. */
export type Auditor = (reader: Reader) => Promise<string[]>;

export const MAX_AUDIT_PROBLEMS = 100;
const PAGE = 2000;

/** Every wager of some venues, oldest first. */
export async function* wagerPages({ query }: Reader, venues: readonly Venue[]): AsyncIterable<Wager[]> {
  const inVenues = query.selectFrom('wagers').selectAll().where('venue', 'in', venues).orderBy('id').limit(PAGE);
  for (let afterId: number | undefined = 0; afterId !== undefined; ) {
    const wagers: Wager[] = await inVenues.where('id', '>', afterId).execute();
    if (wagers.length > 0) yield wagers;
    afterId = wagers.at(-1)?.id;
  }
}

const memberSides = sql`
  select id, "memberId", "toAccount" as account, "amountFen" as change, "toBalanceFen" as stated from postings
  where "toAccount" not in ('house', 'issuer')
  union all
  select id, "memberId", "fromAccount", -"amountFen", "fromBalanceFen" from postings
  where "fromAccount" not in ('house', 'issuer')`;

export const auditBalances: Auditor = async ({ query }) => {
  const { rows } = await sql<{ memberId: number; account: string; posted: number; stored: number }>`
    select "memberId", account, sum(posted) as posted, sum(stored) as stored from (
      select "memberId", account, change as posted, 0 as stored from (${memberSides}) as sides
      union all select "memberId", account, 0, "balanceFen" from balances
    ) as compared
    group by "memberId", account
    having sum(posted) <> sum(stored) or sum(posted) < 0 or "memberId" not in (select id from members)
    limit ${MAX_AUDIT_PROBLEMS}`.execute(query);
  return rows.map(
    ({ memberId, account, posted, stored }) =>
      `Member ${memberId}, ${account}: the balance is ${formatFen(stored)} but the postings give ${formatFen(posted)}.`,
  );
};

export const auditRunningBalances: Auditor = async ({ query }) => {
  const { rows } = await sql<{ id: number }>`
    select id from (
      select id, stated, sum(change) over (partition by "memberId", account order by id) as running from (${memberSides}) as sides
    ) as compared
    where stated is null or stated <> running
    limit ${MAX_AUDIT_PROBLEMS}`.execute(query);
  return rows.map(({ id }) => `Posting ${id}: its running balance does not follow from the postings before it.`);
};

export const auditWagerPostings: Auditor = async ({ query }) => {
  const { rows } = await sql<{ id: number }>`
    select id from (
      select id, "memberId", "riskFen" as staked, "paidFen" as paid from wagers
      union all
      select "wagerId", "memberId",
        case when kind = 'stake' then -"amountFen" else 0 end,
        case when kind = 'stake' then 0 when "fromAccount" = 'house' then -"amountFen" else "amountFen" end
      from postings where 'house' in ("fromAccount", "toAccount")
    ) as compared
    group by id, "memberId"
    having sum(staked) <> 0 or sum(paid) <> 0
    union
    select id from wagers where "paidFen" < "returnFen" or (revision < 2 and "paidFen" <> "returnFen")
    limit ${MAX_AUDIT_PROBLEMS}`.execute(query);
  return rows.map(({ id }) => `Wager ${id}: its postings do not match its risk and return.`);
};
