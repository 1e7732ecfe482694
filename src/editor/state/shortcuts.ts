import { chooseFiles } from '../files/opening';
import { save } from '../files/saving';
import { keyChosen } from '../posing/key-node';
import { handleKind } from '../posing/tools';
import * as commands from './commands';
import { attempt } from './notices';
import { activePlaces, clip, isDragging, NOTHING, redo, selection, undo } from './store';
import { dialog, isLooping, mode, seek, showMode, snaps, zoomTime } from './view';

/** Ctrl stands for ⌘ as well. */
export const SHORTCUTS: [keys: string[], meaning: string, run: () => unknown][] = [
  [['Space'], 'Play or pause', commands.togglePlay],
  [['Left'], 'A frame back', () => commands.stepFrames(-1)],
  [['Right'], 'A frame on', () => commands.stepFrames(1)],
  [[','], 'To the key before', () => commands.stepToKey(-1)],
  [['.'], 'To the next key', () => commands.stepToKey(1)],
  [['Home'], 'To the start', () => seek(0)],
  [['End'], 'To the end', () => seek(clip.value.duration)],
  [['K'], 'Add a key at the playhead', keyChosen],
  [['E'], 'Add an event at the playhead', () => commands.addEvent()],
  [['T'], 'Add a track', () => (dialog.value = 'track')],
  [['Delete', 'Backspace'], 'Delete the selection', commands.deleteChosen],
  [['Shift+Delete'], 'Remove the chosen tracks', () => commands.removeTracks(activePlaces.value)],
  [['Shift+Left'], 'Move the selection a frame back', () => commands.nudge(-1)],
  [['Shift+Right'], 'Move the selection a frame on', () => commands.nudge(1)],
  [['Ctrl+A'], 'Select all', commands.selectAll],
  [['Escape'], 'Select nothing, or cancel a drag', () => (selection.value = NOTHING)],
  [['Ctrl+C'], 'Copy', commands.copy],
  [['Ctrl+X'], 'Cut', commands.cut],
  [['Ctrl+V'], 'Paste at the playhead', commands.paste],
  [['Ctrl+Z'], 'Undo', undo],
  [['Ctrl+Shift+Z', 'Ctrl+Y'], 'Redo', redo],
  [['Ctrl+S'], 'Save', () => save()],
  [['Ctrl+O'], 'Open or import', chooseFiles],
  [['C'], 'Dope sheet or curves', () => showMode(mode.value === 'keys' ? 'curves' : 'keys')],
  [['F'], 'Fit the selection or the clip', commands.fitChosen],
  [['+', '='], 'Zoom in', () => zoomTime(1 / 1.5)],
  [['-'], 'Zoom out', () => zoomTime(1.5)],
  [['S'], 'Snap to frames', () => (snaps.value = !snaps.value)],
  [['L'], 'Loop the preview', () => (isLooping.value = !isLooping.value)],
  [['1'], 'Move handles', () => (handleKind.value = 'position')],
  [['2'], 'Rotate handles', () => (handleKind.value = 'quaternion')],
  [['3'], 'Scale handles', () => (handleKind.value = 'scale')],
  [['?'], 'This list', () => (dialog.value = 'help')],
];

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // A layout without Latin letters still has their places.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^\p{L}$/u.test(key) && code.slice(3);
  const name = letter || (key === ' ' ? 'Space' : key.replace('Arrow', ''));
  const isSign = !letter && name.length === 1;
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shiftKey && !isSign ? 'Shift+' : ''}${name}`;
}

/** A click leaves the focus on a button, but Space presses only one that the keyboard has reached. */
let clickedButton: Element | null = null;

function takesSpace(target: HTMLElement): boolean {
  return target.matches('input, button') && target !== clickedButton;
}

function onKeyDown(event: KeyboardEvent): void {
  const name = nameOf(event);
  const target = event.target as HTMLElement;
  if (event.key === 'Tab') clickedButton = null;
  const run = SHORTCUTS.find(([keys]) => keys.includes(name))?.[2];
  if (!run || event.altKey || event.defaultPrevented) return;
  if (name === 'Ctrl+S') {
    // Leaving a field takes what was typed in it.
    target.blur();
    target.focus();
  } else {
    const isTyping = target.matches('input:not([type=checkbox], [type=color])');
    const isHistory = /^Ctrl\+(Shift\+Z|Z|Y)$/.test(name) && target.dataset.settled === 'true';
    const isOwn = target.matches('select') ? !name.startsWith('Ctrl') : name === 'Space' && takesSpace(target);
    const copiesText = name === 'Ctrl+C' && !getSelection()?.isCollapsed;
    if (dialog.value || (isTyping && !isHistory) || isOwn || copiesText) return;
  }
  event.preventDefault();
  if (!isDragging.value) void attempt(run);
}

export function listenForShortcuts(): void {
  addEventListener('pointerdown', ({ target }) => (clickedButton = (target as Element).closest('button')));
  addEventListener('keydown', onKeyDown);
}
