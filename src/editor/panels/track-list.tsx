import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { missingTracks } from '../preview/player';
import { BODY_TOP, sheetSize } from '../sheet/frame';
import { addEvent, addKey } from '../state/commands';
import { curveIdsOf, filter, flippedRows, isActive, ROW_HEIGHT, rows, scrollTop, type Row } from '../state/rows';
import { activeCurves, clip, NOTHING, selection } from '../state/store';
import { dialog, fitValues, mode, toggled } from '../state/view';
import { Legend } from './legend';

const LEGEND_HEIGHT = 34;

/** Where a range that is chosen with Shift starts. */
let anchor = '';

function choose(row: Row, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  const ends = [shiftKey ? anchor : row.name, row.name].map((name) =>
    rows.value.findIndex((each) => each.name === name),
  );
  const range = ends[0] < 0 ? [row] : rows.value.slice(Math.min(...ends), Math.max(...ends) + 1);
  const ids = curveIdsOf(range.flatMap(({ places }) => places));
  const others = ctrlKey || metaKey ? [...activeCurves.value].filter((id) => !ids.has(id)) : [];
  activeCurves.value = new Set(others.length && isActive(row) ? others : [...others, ...ids]);
  selection.value = NOTHING;
  if (!shiftKey) anchor = row.name;
  fitValues();
}

function reveal(index: number): void {
  const room = sheetSize.peek().height - BODY_TOP - (mode.peek() === 'curves' ? LEGEND_HEIGHT : 0);
  scrollTop.value = Math.min(Math.max(scrollTop.peek(), (index + 1) * ROW_HEIGHT - room), index * ROW_HEIGHT);
}

function onKeyDown(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const named = rows.value.findIndex((row) => row.name === anchor && isActive(row));
  const index = (named < 0 ? rows.value.findIndex(isActive) : named) + step;
  if (!rows.value[index]) return;
  (event.currentTarget as HTMLElement).focus();
  choose(rows.value[index], event);
  reveal(index);
}

function RowView({ row, index }: { row: Row; index: number }): VNode {
  const { kind, label, name, isOpen, places } = row;
  const { path } = places[0].track;
  const flip = (): unknown => (flippedRows.value = toggled(flippedRows.value, name));
  return (
    <div class={`row ${kind}`} data-active={`${isActive(row)}`} style={{ top: `${index * ROW_HEIGHT}px` }}>
      {isOpen !== undefined && (
        <button class="twisty" aria-expanded={isOpen} aria-label={`Show what is under ${label}`} onClick={flip}>
          <Icon name="chevron" />
        </button>
      )}
      <button
        class="label"
        title={kind === 'node' ? label : path}
        aria-pressed={isActive(row)}
        onClick={(event) => choose(row, event)}
      >
        <bdi>{label}</bdi>
      </button>
      {kind === 'track' && missingTracks.value.has(path) && (
        <span class="missing" title="This track finds nothing to move in the preview">
          <Icon name="warning" />
        </span>
      )}
      <Button
        icon="key"
        label={`Key ${kind === 'track' ? path : label} at the playhead`}
        run={() => addKey(curveIdsOf(places))}
      />
    </div>
  );
}

/** Only the rows in view are elements. */
export function TrackList(): VNode {
  const list = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const top = scrollTop.value;
    // A row that was just added is laid out a moment later.
    queueMicrotask(() => list.current!.scrollTop !== top && list.current!.scrollTo({ top }));
  });
  const first = Math.floor(Math.max(scrollTop.value, 0) / ROW_HEIGHT);
  const shown = rows.value.slice(first, first + Math.ceil(sheetSize.value.height / ROW_HEIGHT));
  return (
    <div class="tracks">
      <div class="head">
        <input
          type="search"
          placeholder="Filter tracks"
          aria-label="Filter tracks"
          value={filter.value}
          onInput={(event) => (filter.value = event.currentTarget.value)}
        />
        <Button icon="plus" label="Add track" keys="T" run={() => (dialog.value = 'track')} />
      </div>
      <div class="head events">
        <span>Events</span>
        <span class="gap">{clip.value.events.length || ''}</span>
        <Button icon="event" label="Add an event at the playhead" run={() => addEvent()} />
      </div>
      <div
        ref={list}
        class="list"
        role="group"
        aria-label="Tracks"
        tabIndex={-1}
        onKeyDown={onKeyDown}
        onScroll={(event) => (scrollTop.value = event.currentTarget.scrollTop)}
      >
        {!rows.value.length && clip.value.tracks.length > 0 && (
          <p class="no-match">No track matches “{filter.value.trim()}”.</p>
        )}
        <div style={{ height: `${rows.value.length * ROW_HEIGHT}px` }}>
          {shown.map((row, i) => (
            <RowView key={row.name} row={row} index={first + i} />
          ))}
        </div>
      </div>
      {mode.value === 'curves' && <Legend />}
    </div>
  );
}

export function revealActiveRow(): void {
  const index = rows.value.findLastIndex(isActive);
  if (index >= 0) reveal(index);
}
