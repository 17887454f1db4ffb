import type { Gender } from '#rules/profile.ts';
import type { UploadPurpose } from '#rules/uploads.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    profiles: { memberId: number; gender: Gender | null; birthday: string | null; realName: string | null };
    /** What other members see beside a name, as paths of images on this site. */
    faces: { memberId: number; avatar: string | null; frame: string | null; badge: string | null };
    uploads: {
      id: string;
      ownerId: number;
      purpose: UploadPurpose;
      bytes: Buffer;
      /** Null once something uses the image. */
      expiresAtMs: number | null;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'profiles',
    { memberId: 'integer -> members', gender: 'text?', birthday: 'text?', realName: 'text?' },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'faces',
    { memberId: 'integer -> members', avatar: 'text?', frame: 'text?', badge: 'text?' },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'uploads',
    { id: 'text', ownerId: 'integer -> members', purpose: 'text', expiresAtMs: 'integer?', bytes: 'bytes' },
    { primaryKey: ['id'], indexes: [['ownerId'], ['expiresAtMs']] },
  );
}
