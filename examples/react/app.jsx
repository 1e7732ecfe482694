import { StrictMode, useEffect, useRef, useState } from 'react';
import { useAccordion, useModal, useReordering, useSheet } from './motion.js';

const THINGS = [
  { name: 'Tent', grams: 1900, color: 'coral', note: 'Sleeps two, if they get on. Count the pegs before you go.' },
  { name: 'Map', grams: 80, color: 'amber', note: 'It needs no battery, and never folds the same way twice.' },
  { name: 'Stove', grams: 450, color: 'mint', note: 'Boils a litre in four minutes. The gas is extra.' },
  { name: 'Boots', grams: 1200, color: 'sky', note: 'Already walked in.' },
  { name: 'Lamp', grams: 150, color: 'violet', note: 'For reading, and for finding the tent again.' },
  { name: 'Flask', grams: 320, color: 'coral', note: 'Keeps tea hot until the top of the hill.' },
  { name: 'Rope', grams: 700, color: 'amber', note: 'Mostly for drying socks.' },
];

/** How far the sheet is pulled up, in pixels. */
const SHEET_STOPS = [-190, 0];

function Row({ thing, isOpen, onToggle, onRemove }) {
  const { isPresent, ref } = useAccordion(isOpen);
  return (
    <li style={{ '--color': `var(--${thing.color})` }}>
      <button className="row" aria-expanded={isOpen} onClick={onToggle}>
        {thing.name}
        <small>{thing.grams} g</small>
      </button>
      {isPresent && (
        <div ref={ref} className="details" inert={!isOpen}>
          <p>
            {thing.note}
            <button onClick={onRemove}>Unpack</button>
          </p>
        </div>
      )}
    </li>
  );
}

function Confirm({ name, open, onAnswer }) {
  const { isPresent, ref } = useModal(open);
  const keep = useRef(null);
  useEffect(() => void (open && keep.current.focus({ preventScroll: true })), [open]);
  if (!isPresent) return null;
  return (
    <div ref={ref} className="backdrop" inert={!open} onKeyDown={({ key }) => key === 'Escape' && onAnswer(false)}>
      <div className="dialog" role="dialog" aria-labelledby="question">
        <h2 id="question">Leave the {name.toLowerCase()} at home?</h2>
        <button ref={keep} onClick={() => onAnswer(false)}>
          Keep it
        </button>
        <button className="primary" onClick={() => onAnswer(true)}>
          Leave it
        </button>
      </div>
    </div>
  );
}

function Cupboard({ things, onPack }) {
  return (
    <section ref={useSheet(SHEET_STOPS)} className="sheet" aria-label="Cupboard. Drag it, or use the arrow keys.">
      <h2>
        The cupboard<small>Pull me up</small>
      </h2>
      {things.map((thing) => (
        <button key={thing.name} onClick={() => onPack(thing)}>
          + {thing.name}
        </button>
      ))}
      {!things.length && <p>All is packed.</p>}
    </section>
  );
}

function PackingList() {
  const [packed, setPacked] = useState(THINGS.slice(0, 4));
  const [opened, setOpened] = useState(null);
  const [question, setQuestion] = useState({ open: false });
  const list = useRef(null);
  const reorder = useReordering(list);
  const show = (things) => reorder(() => setPacked(things));

  function answer(isLeftAtHome) {
    setQuestion({ ...question, open: false });
    if (isLeftAtHome) show(packed.filter((thing) => thing !== question.thing));
  }
  // The focus goes back to the list when the question closes.
  useEffect(() => {
    if (question.thing && !question.open) list.current.focus({ preventScroll: true });
  }, [question]);

  return (
    <>
      <div className="screen" inert={question.open}>
        <header>
          <h2>Rucksack</h2>
          <button onClick={() => show(packed.toSorted((a, b) => a.name.localeCompare(b.name)))}>A to Z</button>
          <button onClick={() => show(packed.toSorted((a, b) => a.grams - b.grams))}>Lightest</button>
        </header>
        <ul ref={list} tabIndex={-1}>
          {packed.map((thing) => (
            <Row
              key={thing.name}
              thing={thing}
              isOpen={thing === opened}
              onToggle={() => setOpened(thing === opened ? null : thing)}
              onRemove={() => setQuestion({ thing, open: true })}
            />
          ))}
        </ul>
        <Cupboard
          things={THINGS.filter((thing) => !packed.includes(thing))}
          onPack={(thing) => show([thing, ...packed])}
        />
      </div>
      <Confirm name={question.thing?.name} open={question.open} onAnswer={answer} />
    </>
  );
}

export const app = (
  <StrictMode>
    <PackingList />
  </StrictMode>
);
