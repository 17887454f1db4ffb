import { execSync } from 'node:child_process';
import { chromium } from '@playwright/test';

/** The system's Chromium, or the one that CHROMIUM_PATH names. */
export const launchChromium = (args = []) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM_PATH ?? String(execSync('command -v chromium')).trim(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...args,
    ],
  });
