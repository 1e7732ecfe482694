import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { formulas } from '../ease/formulas';

export const TOUR = readFileSync(join(import.meta.dirname, 'tour.js'), 'utf8');
export const CALL_TOUR = `tour(${JSON.stringify(Object.keys(formulas))})`;

const eased = (digits) => Object.values(formulas).map((formula) => expect.closeTo(formula(0.3), digits));

export const TOUR_RESULTS = {
  crowd: { midway: eased(9), grew: true, ended: true },
  batch: eased(4),
  timeline: { baked: [0, 1, 4, 9, 16], tint: 0x102040, turn: expect.closeTo(Math.SQRT1_2, 9) },
  // Critically damped: 1 - (1 + ωt) e^(-ωt), with ωt = 1.
  spring: expect.closeTo(1 - 2 / Math.E, 3),
  clip: { 'Hips/position': [1, 2, 3] },
  dropIns: [1, 2],
};

/** The tour in a page, and then an element that the default engine moves on animation frames. */
export const TOUR_PAGE = `
  import { doMove } from 'tweenlane/dom';
  import { tour } from './tour.js';
  const violations = [];
  addEventListener('securitypolicyviolation', (event) => violations.push(event.blockedURI));
  const root = document.documentElement;
  window.result = doMove(root, { x: 9 }, 50).finished.then(() => doMove(root, { y: 2 }, 50).finished).then(() => ({
    tour: ${CALL_TOUR},
    transform: root.style.transform,
    violations,
  }));`;

export const TOUR_PAGE_RESULTS = { tour: TOUR_RESULTS, transform: 'translate(9px, 2px)', violations: [] };

export const STRICT_POLICY = "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
