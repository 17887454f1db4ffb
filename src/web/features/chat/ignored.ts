import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** Members whose messages this browser folds away. */
export const useIgnored = create(persist<{ ids: readonly number[] }>(() => ({ ids: [] }), { name: 'chatIgnored' }));

export function setIgnored(memberId: number, ignored: boolean): void {
  useIgnored.setState(({ ids }) => ({ ids: [...ids.filter((id) => id !== memberId), ...(ignored ? [memberId] : [])] }));
}
