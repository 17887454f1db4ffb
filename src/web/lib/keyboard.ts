import type { KeyboardEvent } from 'react';

// Safari ends the composition before its last keydown, which only this key code gives away.
const IME_KEY_CODE = 229;

/** Whether the key belongs to an input method that is choosing characters. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;

/** Enter as a command, not as an input method's "take this candidate". */
export const isEnter = (event: KeyboardEvent): boolean => event.key === 'Enter' && !isComposing(event);
