import { type ComponentProps, useState } from 'react';

interface Disclosure {
  readonly open: boolean;
  /** For the element round the button and its panel. */
  readonly container: ComponentProps<'div'>;
}

/** A panel that opens under the mouse, and closes on Escape, on following a link, or when focus leaves. */
export function useDisclosure(): Disclosure {
  const [open, setOpen] = useState(false);
  return {
    open,
    container: {
      onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && setOpen(true),
      onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && setOpen(false),
      onBlur: ({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget) && setOpen(false),
      onKeyDown({ key, currentTarget }) {
        if (key !== 'Escape') return;
        setOpen(false);
        currentTarget.querySelector<HTMLElement>('[aria-expanded]')?.focus();
      },
      onClick({ target, currentTarget, detail }) {
        const pressed = (target as Element).closest('a, [aria-expanded]');
        if (!pressed) return;
        // A mouse has opened the panel by hovering, so its click on the button must not close it again.
        const hovered = detail > 0 && matchMedia('(hover: hover)').matches && currentTarget.matches(':hover');
        setOpen(pressed.tagName !== 'A' && (hovered || !open));
      },
    },
  };
}
