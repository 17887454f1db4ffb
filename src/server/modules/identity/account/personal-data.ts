import { type PersonalData, personalTable } from '#server/shared/personal-tables.ts';

const erased = { owner: 'memberId', onDeletion: 'erase' } as const;
const kept = { owner: 'memberId', onDeletion: 'keep' } as const;

/** This area's tables, and those of the platform and the ledger. */
export const personalData: PersonalData = {
  tables: [
    personalTable('members', {
      ...kept,
      owner: 'id',
      exported: ['id', 'name', 'autoTransfer', 'limits', 'breakUntilMs', 'createdAtMs'],
    }),
    personalTable('profiles', { ...erased, exported: ['gender', 'birthday', 'realName', 'language'] }),
    personalTable('faces', { ...erased, exported: ['displayName', 'avatar', 'frame', 'badge'] }),
    personalTable('requests', { ...erased, exported: [] }),
    personalTable('hostLog', { ...kept, owner: 'hostId', exported: [] }),
    personalTable('balances', { ...kept, exported: ['account', 'balanceFen', 'payoutTally'] }),
    personalTable('postings', {
      ...kept,
      exported: ['id', 'kind', 'fromAccount', 'toAccount', 'amountFen', 'wagerId', 'reference', 'atMs'],
      pageBy: ['atMs', 'id'],
    }),
    personalTable('wagers', {
      ...kept,
      exported: [
        'id',
        'venue',
        'game',
        'account',
        'riskFen',
        'state',
        'returnFen',
        'detail',
        'placedAtMs',
        'settledAtMs',
      ],
      pageBy: ['placedAtMs', 'id'],
    }),
  ],
};
