import { type PersonalData, personalTable } from '../account/personal-tables.ts';

export const personalData: PersonalData = {
  tables: [personalTable('invitations', { owner: 'usedById', exported: ['createdAtMs'], onDeletion: 'erase' })],
};
