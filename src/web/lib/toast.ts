import { create } from 'zustand';

type ToastTone = 'info' | 'success' | 'error';

interface Toast {
  readonly id: number;
  readonly message: string;
  readonly tone: ToastTone;
}

const SHOWN_MS = 4000;
const MAX_SHOWN = 3;
const CARRIED_KEY = 'carriedToast';

export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

/** A notice at the bottom of the screen. The same words are never shown twice at once. */
export function toast(message: string, tone: ToastTone = 'info'): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.message !== message), { id, message, tone }].slice(-MAX_SHOWN),
  }));
  setTimeout(() => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((t) => t.id !== id) })), SHOWN_MS);
}

export const toastError = (error: Error): void => toast(error.message, 'error');

export function toastAfterReload(message: string, tone: ToastTone = 'success'): void {
  sessionStorage.setItem(CARRIED_KEY, JSON.stringify([message, tone]));
}

export function showCarriedToast(): void {
  const carried = sessionStorage.getItem(CARRIED_KEY);
  sessionStorage.removeItem(CARRIED_KEY);
  if (carried) toast(...(JSON.parse(carried) as Parameters<typeof toast>));
}
