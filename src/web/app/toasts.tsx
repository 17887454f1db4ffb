import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useToasts } from '#web/lib/toast.ts';

const icons = {
  info: <Info className="size-[18px] shrink-0 text-gold" />,
  success: <CircleCheck className="size-[18px] shrink-0 text-success" />,
  error: <CircleAlert className="size-[18px] shrink-0 text-danger" />,
};

export function Toasts(): ReactNode {
  const { toasts } = useToasts();
  return (
    <div
      aria-live="polite"
      className="night pointer-events-none fixed inset-x-3 bottom-[calc(var(--spacing-dock)+1.5rem)] z-70 flex flex-col items-center gap-2"
    >
      {toasts.map(({ id, message, tone }) => (
        <p
          key={id}
          role="status"
          className="flex max-w-md animate-pop items-center gap-2 rounded-xl border border-edge/50 bg-raised px-4 py-2.5 font-medium shadow-float"
        >
          {icons[tone]}
          {message}
        </p>
      ))}
    </div>
  );
}
