import { type PersonalData, personalTable } from '#server/shared/personal-tables.ts';

export const personalData: PersonalData = {
  tables: [
    personalTable('ticketLegs', { owner: 'memberId', exported: [], onDeletion: 'keep' }),
    personalTable('resultEffects', {
      owner: 'memberId',
      exported: ['matchId', 'resultVersion', 'gainFen'],
      onDeletion: 'keep',
    }),
  ],
};
