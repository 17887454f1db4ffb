import { ArrowDown } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState, useTransition } from 'react';
import type { ChatMessage } from '#contract/chat/fields.ts';
import { text } from '#messages/chat/chat';
import { text as punctuation } from '#messages/core/punctuation';
import { isSupportRoom } from '#rules/chat/rooms.ts';
import { member } from '#web/lib/pre-info.ts';
import { toastError } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { lazyPart } from '#web/ui/lazy-part.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { MessageRow, OutgoingRow } from './message-row.tsx';
import { useOutbox } from './outbox.ts';
import { MAX_HELD, type RoomState } from './room-state.ts';

const MessageActions = lazyPart(() => import('./message-actions.tsx'), { floating: true });

const SCROLLED_AWAY_PX = 160;

export function MessageList({ state, loadEarlier }: { state: RoomState; loadEarlier: () => Promise<void> }): ReactNode {
  const { room, messages, hasMore, arrivals } = state;
  const scroller = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);
  const [chosen, setChosen] = useState<ChatMessage>();
  const [isLoading, startLoading] = useTransition();
  const unsent = useOutbox(({ outgoing }) => outgoing).filter(
    ({ rid, key }) => rid === room.rid && !messages.some((message) => message.key === key),
  );
  const isSupport = isSupportRoom(room.rid);
  const toLatest = () => scroller.current?.scrollTo({ top: 0 });
  const lastUnsent = unsent.at(-1)?.key;
  useEffect(() => {
    if (lastUnsent) scroller.current?.scrollTo({ top: 0 });
  }, [lastUnsent]);
  const othersArrived = arrivals && !(arrivals.count === 1 && arrivals.ids[0] === member?.userId);

  return (
    <div className="relative flex min-h-0 flex-1 flex-col bg-page">
      {/* Reversed, a list stays at its end as messages come, and stays put as earlier ones are added. */}
      <div
        ref={scroller}
        role="log"
        aria-label={text.messages}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
        tabIndex={0}
        onScroll={({ currentTarget }) => setAway(currentTarget.scrollTop < -SCROLLED_AWAY_PX)}
        className="relative flex flex-1 flex-col-reverse overflow-y-auto overscroll-contain -outline-offset-2"
      >
        <div className="mb-auto grid grid-cols-1 gap-3 p-3">
          {hasMore && messages.length < MAX_HELD && (
            <Button
              size="sm"
              variant="ghost"
              busy={isLoading}
              onClick={() => startLoading(() => loadEarlier().catch(toastError))}
            >
              {text.earlier}
            </Button>
          )}
          {messages.length + unsent.length === 0 && (
            <EmptyState
              title={isSupport ? text.supportEmpty : text.empty}
              hint={isSupport ? text.supportHint : text.emptyHint}
            />
          )}
          {messages.map((message) => (
            <MessageRow
              key={message.id}
              message={message}
              match={room.match}
              onMore={member && !isSupport ? setChosen : undefined}
            />
          ))}
          {unsent.map((outgoing) => (
            <OutgoingRow key={outgoing.key} outgoing={outgoing} />
          ))}
        </div>
      </div>
      {othersArrived && (
        <p className="truncate px-3 pb-1.5 text-muted text-xs">
          {text.arrived({
            names: arrivals.names.join(punctuation.comma),
            count: arrivals.count,
            more: String(arrivals.count > arrivals.names.length),
          })}
        </p>
      )}
      {isAway && (
        <Button size="sm" onClick={toLatest} className="absolute bottom-3 self-center shadow-float">
          <ArrowDown />
          {text.toLatest}
        </Button>
      )}
      <Suspense>{chosen && <MessageActions message={chosen} onClose={() => setChosen(undefined)} />}</Suspense>
    </div>
  );
}
