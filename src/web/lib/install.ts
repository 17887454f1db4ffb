import { create } from 'zustand';
import { language } from './pre-info.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const useInstall = create<{ offer: InstallOffer | null; installed: boolean }>(() => ({
  offer: null,
  installed: matchMedia('(display-mode: standalone)').matches,
}));

/** The browser offers to install only once, early, so the offer is kept for /download. */
export function prepareInstalling(): void {
  addEventListener('beforeinstallprompt', (offer) => useInstall.setState({ offer: offer as InstallOffer }));
  addEventListener('appinstalled', () => useInstall.setState({ offer: null, installed: true }));
  // Browsers withhold service workers on plain HTTP. A new address installs it again, in the new language.
  navigator.serviceWorker?.register(`/service-worker.js?language=${language}`).catch(() => {});
}
