import { Code } from '#contract/codes.ts';
import { maintenanceSettings } from '#contract/wallet.ts';
import { inEachLanguage, phrases, type Text } from '#rules/language.ts';
import { venueNames } from '#rules/ledger-names.ts';
import { type Venue, venues } from '#rules/venues.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { readSettings, saveSettings } from '../../platform/settings.ts';
import { logHostActions } from '../host-log/record.ts';

const text = phrases({
  closed: (venue: string) => `${venue}场馆维护中，请稍后再来`,
  began: (venue: string) => `${venue}场馆开始维护`,
  ended: (venue: string) => `${venue}场馆恢复开放`,
});

const about = (venue: Venue, phrase: (name: string) => Text): Text =>
  inEachLanguage((language) => phrase(venueNames[venue][language])[language]);

export const isUnderMaintenance = ({ settings }: Platform, venue: Venue): boolean =>
  settings.get(maintenanceSettings).venues.includes(venue);

export function refuseUnderMaintenance(platform: Platform, venue: Venue): void {
  if (isUnderMaintenance(platform, venue)) throw new Refusal(Code.venueMaintenance, about(venue, text.closed));
}

export function setMaintenance({ db, clock }: Platform, hostId: number, venue: Venue, on: boolean): Promise<void> {
  return db.transaction(async (trx) => {
    await trx.lock('maintenance');
    const closed = (await readSettings(trx, maintenanceSettings)).venues;
    if (closed.includes(venue) === on) return;
    await saveSettings(trx, maintenanceSettings, {
      venues: venues.filter((each) => (each === venue ? on : closed.includes(each))),
    });
    const summary = about(venue, on ? text.began : text.ended);
    await logHostActions(trx, [{ hostId, action: 'venue.maintenance', summary, isPublic: true }], clock.now());
  });
}
