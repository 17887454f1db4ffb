import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { MyLeague } from '#contract/league/fields.ts';
import { text } from '#messages/league/invite';
import { text as common } from '#messages/league/league';
import { member } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { useWrite } from '#web/lib/writes.ts';
import { Button } from '#web/ui/button.tsx';
import { CopyBox } from '#web/ui/copy-box.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LinkWarning } from '#web/ui/link-warning.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { QrCode } from '#web/ui/qr-code.tsx';
import { fullUrl, invitationPath, MEMBERSHIP } from './calls.ts';

/** Says who can join by the link: on a site that admits only those invited, that may not be everyone. */
function WhoCanJoin({ league }: { league: MyLeague }): ReactNode {
  const { entry = 'open', leagueLinks = 'none' } = useRead('POST /site/api/v1/configuration/access', {}).data ?? {};
  const scope = entry === 'invitation' ? leagueLinks : 'none';
  if (entry === 'open' || scope === 'all' || (scope === 'hosts' && league.isOwner && member?.isHost))
    return <p className="text-muted">{text.inviteNote}</p>;
  return (
    <Notice tone="warning">
      {text.newcomers[scope]}{' '}
      {member?.isHost ? (
        <Link to="/host/access" className="link">
          {text.admitNewcomers}
        </Link>
      ) : (
        text.askHost
      )}
    </Notice>
  );
}

export default function InviteDialog({ league, onClose }: { league: MyLeague; onClose: () => void }): ReactNode {
  const { leagueId, inviteCode } = league;
  const link = fullUrl(invitationPath(inviteCode));
  const renew = useWrite('POST /game/api/v1/league/newCode', { refreshes: MEMBERSHIP, done: text.codeChanged });
  return (
    <Dialog title={text.invite} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <WhoCanJoin league={league} />
        <div className="flex items-center gap-4">
          <QrCode value={link} label={text.qrCode} className="size-32 shrink-0 border" />
          <div className="grid justify-items-start gap-1">
            <p className="text-muted text-xs">{common.code}</p>
            <p className="select-all font-bold font-mono text-2xl">{inviteCode}</p>
            <Button size="sm" variant="secondary" busy={renew.isPending} onClick={() => renew.mutate({ leagueId })}>
              {text.newCode}
            </Button>
          </div>
        </div>
        <CopyBox label={text.link} lines={[link]} />
        <LinkWarning />
      </div>
    </Dialog>
  );
}
