import { effect } from '@preact/signals';
import { get, set } from 'idb-keyval';
import { browserStorage } from '../files/browser-drafts';
import { fps, isLooping, snaps } from './view';

type Settings = [fps: number, snaps: boolean, isLooping: boolean];

/** The browser keeps the toolbar's settings from one visit to the next. */
export async function rememberSettings(): Promise<void> {
  const kept = await get<Settings>('settings', browserStorage);
  if (kept) [fps.value, snaps.value, isLooping.value] = kept;
  effect(() => void set('settings', [fps.value, snaps.value, isLooping.value], browserStorage).catch(() => {}));
}
