import type { Section } from '#web/lib/prose.ts';

/** A table, worked example or tool that the page builds under a section's words. */
export type Figure =
  | 'oddsTypes'
  | 'handicaps'
  | 'totals'
  | 'handicapExamples'
  | 'totalExamples'
  | 'parlayExamples'
  | 'negativeExamples'
  | 'championExamples'
  | 'calculator'
  | 'rebates'
  | 'tableReturns'
  | 'lotteryReturns'
  | 'machineReturns'
  | 'regions'
  | 'support';

export interface Article {
  readonly title: string;
  readonly sections: readonly (Section & { readonly figure?: Figure })[];
}
