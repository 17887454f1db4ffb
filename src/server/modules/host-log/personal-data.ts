import { type PersonalData, personalTable } from '../account/personal-tables.ts';

export const personalData: PersonalData = {
  tables: [personalTable('hostLog', { owner: 'memberId', exported: ['action', 'reason', 'atMs'], onDeletion: 'keep' })],
};
