import { Code } from '#contract/core/codes.ts';
import { partSettings } from '#contract/site/settings.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import { messages } from '#messages/site/parts';
import { isOnIn, type PartOrGroup, type PartStates } from '#rules/site/parts.ts';
import { isLeagueAccount } from '#rules/wallet/accounts.ts';
import { isSportVenue } from '#rules/wallet/venues.ts';
import type { Gate } from '#server/ledger/staking.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Settings } from '#server/platform/settings.ts';

export const partStates = (settings: Settings): PartStates => ({
  ...settings.get(partSettings).on,
  simulatedMatches: settings.get(sportSettings).simulatedMatches,
});

/** Whether the host has this part of the site on. It reads only memory. */
export const isOn = (settings: Settings, part: PartOrGroup): boolean => isOnIn(partStates(settings), part);

const partOff = (): Refusal => new Refusal(Code.notFound, messages.off);

export function refuseIfOff(settings: Settings, part: PartOrGroup): void {
  if (!isOn(settings, part)) throw partOff();
}

/** No new stake in a venue that is off. A league's bankroll does not depend on wallet betting. */
export const partsGate =
  ({ settings }: Platform): Gate =>
  async () => {
    const states = partStates(settings);
    return ({ draft: { venue, account } }) => {
      const isAllowed = isSportVenue(venue) ? states.walletBetting || isLeagueAccount(account) : states[venue];
      if (!isAllowed) throw partOff();
    };
  };
