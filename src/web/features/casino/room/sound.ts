import { useEffect } from 'react';
import { create } from 'zustand';

const STORAGE_KEY = 'gameSound';
const VOLUME = 0.09;

type Note = readonly [atSeconds: number, fromHz: number, toHz: number, seconds: number, wave: OscillatorType];

const sounds = {
  chip: [
    [0, 2600, 1900, 0.03, 'triangle'],
    [0.045, 3100, 2200, 0.04, 'triangle'],
  ],
  card: [[0, 900, 180, 0.07, 'sawtooth']],
  rattle: [0, 0.09, 0.2, 0.27, 0.4, 0.52, 0.7, 0.95].map((at): Note => [at, 1500 - 500 * at, 500, 0.03, 'square']),
  stop: [[0, 220, 70, 0.11, 'sine']],
  shot: [[0, 700, 90, 0.22, 'square']],
  win: [523, 659, 784, 1047].map((hz, index): Note => [index * 0.09, hz, hz, 0.3, 'triangle']),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof sounds;

export const useSound = create(() => ({ isOn: localStorage.getItem(STORAGE_KEY) === '1' }));

let audio: AudioContext | undefined;

/** Synthesised, so there is nothing to download. Silent unless the member has turned sound on. */
export function playSound(sound: Sound): void {
  if (!useSound.getState().isOn) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [atSeconds, fromHz, toHz, seconds, type] of sounds[sound] as readonly Note[]) {
    const start = audio.currentTime + atSeconds;
    const tone = new OscillatorNode(audio, { type });
    const level = new GainNode(audio);
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function toggleSound(): void {
  const isOn = !useSound.getState().isOn;
  localStorage.setItem(STORAGE_KEY, isOn ? '1' : '0');
  useSound.setState({ isOn });
  playSound('chip');
}

/** Plays once each time that something starts. */
export function useSoundWhile(isHappening: boolean, sound: Sound): void {
  useEffect(() => {
    if (isHappening) playSound(sound);
  }, [isHappening, sound]);
}
