import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { placesOf } from '../model/document';
import { addTrack, namesOf, TRACK_KINDS } from '../model/tracks';
import { chosenNode, labelOf, listedNodes } from '../posing/tools';
import { startValues } from '../preview/scene';
import { curveIdsOf, filter } from '../state/rows';
import { SHORTCUTS } from '../state/shortcuts';
import { activePlaces, clip, edit, NOTHING } from '../state/store';
import { dialog, fitValues } from '../state/view';
import { revealActiveRow } from './track-list';

const close = (): unknown => (dialog.value = null);

function Dialog({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current!.showModal(), []);
  return (
    <dialog ref={ref} aria-label={title} onClose={close}>
      <header>
        <h2>{title}</h2>
        <Button icon="close" label="Close" run={close} />
      </header>
      {children}
    </dialog>
  );
}

function TrackDialog(): VNode {
  const [active] = activePlaces.value;
  const [node, setNode] = useState(active ? namesOf(active.track).node : (chosenNode.value ?? ''));
  const [kind, setKind] = useState(TRACK_KINDS[0]);
  const [property, setProperty] = useState(kind.property);
  const [problem, setProblem] = useState('');
  const nodes = new Set([
    ...listedNodes.value.map(({ path }) => path),
    ...clip.value.tracks.map((track) => namesOf(track).node),
  ]);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      const path = node ? `${node}/${property.trim()}` : property.trim();
      const edited = addTrack(clip.value, path, { type: kind.type, values: startValues(path, kind) });
      edit('Add track', edited, NOTHING, curveIdsOf(placesOf(edited.tracks.slice(-1))));
      filter.value = '';
      fitValues();
      revealActiveRow();
      close();
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  function pick(index: number): void {
    setKind(TRACK_KINDS[index]);
    if (property === kind.property) setProperty(TRACK_KINDS[index].property);
  }

  return (
    <Dialog title="Add a track">
      <form onSubmit={submit}>
        <label class="field">
          <span class="name">Node</span>
          <input
            list="nodes"
            autofocus
            autocomplete="off"
            placeholder="Empty for the object itself"
            value={node}
            onInput={(event) => setNode(event.currentTarget.value)}
          />
        </label>
        <datalist id="nodes">
          {Array.from(nodes, (name) => name && <option key={name} value={name} label={labelOf(name)} />)}
        </datalist>
        <label class="field">
          <span class="name">Kind</span>
          <select onChange={(event) => pick(event.currentTarget.selectedIndex)}>
            {TRACK_KINDS.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
        <label class="field">
          <span class="name">Property</span>
          <input value={property} spellcheck={false} onInput={(event) => setProperty(event.currentTarget.value)} />
          {problem && (
            <span class="problem" role="alert">
              {problem}
            </span>
          )}
        </label>
        <footer>
          <Button text="Cancel" run={close} />
          <button class="button primary">Add</button>
        </footer>
      </form>
    </Dialog>
  );
}

function HelpDialog(): VNode {
  return (
    <Dialog title="Keyboard shortcuts">
      <dl class="shortcuts">
        {SHORTCUTS.map(([[keys], meaning]) => (
          <div key={keys}>
            <dt>{meaning}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <p class="note">
        On a Mac, ⌘ stands for Ctrl.{' '}
        <a href="licences.txt" target="_blank">
          Licences of the packages in this editor
        </a>
      </p>
    </Dialog>
  );
}

export function Dialogs(): VNode | null {
  return dialog.value && (dialog.value === 'track' ? <TrackDialog /> : <HelpDialog />);
}
