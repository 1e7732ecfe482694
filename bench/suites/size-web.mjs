import { sizeSuite } from '../harness/bundle-size.mjs';

const ELEMENTS = "export { Timeline, spring } from 'tweenlane'; export { animate } from 'tweenlane/dom';";
const GSAP_PLUGINS = [
  'ScrollTrigger',
  'ScrollToPlugin',
  'Draggable',
  'InertiaPlugin',
  'Flip',
  'SplitText',
  'DrawSVGPlugin',
  'MorphSVGPlugin',
  'MotionPathPlugin',
];

export default sizeSuite(
  'A page with timelines, springs, scrolling, dragging, layout changes, split text and SVG, bundled and minified by ' +
    'esbuild. The `elements` row has only `animate`, `Timeline` and `spring`. The ratio is to the smallest peer.',
  {
    tweenlane: `${ELEMENTS}
      export { onScroll, scrollTo } from 'tweenlane/scroll';
      export { draggable } from 'tweenlane/drag';
      export { captureLayout } from 'tweenlane/layout';
      export { splitText } from 'tweenlane/text';
      export { drawPath, morphPath, pathPoints } from 'tweenlane/svg';`,
    'tweenlane elements': ELEMENTS,
    gsap: `export { gsap } from 'gsap'; ${GSAP_PLUGINS.map((name) => `export { ${name} } from 'gsap/${name}';`).join('')}`,
    'anime.js':
      "export { animate, createDraggable, createLayout, createTimeline, onScroll, splitText, spring, stagger, svg } from 'animejs'",
  },
  ['gsap', 'anime.js'],
);
