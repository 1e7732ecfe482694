/** The gallery, in order. `source` is the file that is shown beside the example. Default: demo.js. */
export const pages = [
  {
    slug: 'sprites',
    title: '50,000 sprites',
    uses: 'Tween · PixiJS',
    summary: 'Every sprite has a tween of its own, with its own timing. One call moves them all.',
  },
  {
    slug: 'points',
    title: 'A million points',
    uses: 'Batch · three.js',
    summary: 'The core writes into the very array that three.js uploads. Nothing is copied on the way.',
  },
  {
    slug: 'baking',
    title: 'Bake it to frames',
    uses: 'bake',
    summary: 'Any animation as columns of numbers, with no clock and no DOM. The same call runs in Node.',
  },
  {
    slug: 'swap',
    title: 'Swap the core',
    uses: 'tweenlane/tween.js',
    summary: 'One tween.js app, run twice. The import is the only difference between the two halves.',
  },
  {
    slug: 'lights',
    title: 'Light mixer',
    uses: 'Typed arrays · Proxy',
    summary: 'Anything is a target. Change the scene in mid-fade, and each light goes on from where it is.',
  },
  {
    slug: 'pause-menu',
    title: 'Pause menu',
    uses: 'AnimationCurve',
    summary: 'A panel on a designer’s curve. It turns round in mid-flight, and moves while the game is frozen.',
  },
  {
    slug: 'juice',
    title: 'A game’s juice',
    uses: 'flash · follow · Scope',
    summary: 'Hits flash, shake and punch things on the move. One scope pauses, slows or ends the whole scene.',
  },
  {
    slug: 'one-line',
    title: 'One line each',
    uses: 'doMove · doRotate · doColor',
    summary: 'Move, turn, scale, colour and fade a game object, one at a time or all at once.',
  },
  {
    slug: 'carousel',
    title: 'Ring carousel',
    uses: 'draggable · shortestAngle',
    summary: 'One tweened number turns fourteen cards. Throw the ring, and it comes to rest exactly on one.',
  },
  {
    slug: 'cutscene',
    title: 'Walking cutscene',
    uses: 'Timeline · root motion',
    summary: 'The clips themselves carry the actor across the floor. Scrub anywhere, and it is in the right place.',
  },
  {
    slug: 'clips',
    title: 'Editor to runtime',
    uses: 'AnimationComponent',
    summary: 'An animator saves a clip. A programmer plays it by name, with cross-fades and events.',
  },
  {
    slug: 'eases',
    title: 'Ease explorer',
    uses: 'Ease',
    summary: 'Every named ease, and any CSS easing text that you type. Each is a plain function too.',
  },
  {
    slug: 'race',
    title: 'The race',
    uses: 'Your machine',
    source: 'lane.js',
    summary: 'Pick an engine and a count, and see what a frame costs. Every engine gets the same work.',
  },
];
