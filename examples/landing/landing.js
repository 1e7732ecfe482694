import { Timeline } from 'tweenlane';
import { animate, follow, respectReducedMotion, Scope } from 'tweenlane/dom';
import { onScroll, scrollTo } from 'tweenlane/scroll';
import { drawPath, morphPath } from 'tweenlane/svg';
import { countUp, splitText } from 'tweenlane/text';

respectReducedMotion();
const timing = { duration: 900, stagger: 120, ease: 'expoOut' };
const rise = (what, from = { opacity: 0, y: 40 }) =>
  animate(what, {}, { from, ...timing });

const onSplit = ({ lines }) => rise(lines, { yPercent: 110 });
splitText('h1', { by: 'lines', mask: true, onSplit });
rise('.rise');
drawPath('.skyline *', { duration: 700, stagger: 350 });

onScroll(rise('.card'), { trigger: '.cabins ul', start: 'top 80%' });
onScroll(countUp('.figures b', { ease: 'cubicOut' }), {
  start: 'top 90%',
  once: true,
});
onScroll(rise('.reveal'), { trigger: 'footer', start: 'top 75%' });

new Scope().media('(prefers-reduced-motion: no-preference)', () => {
  const night = new Timeline()
    .add(animate('.land', { xPercent: -200 / 3 }, { duration: 1000 }))
    .add(
      animate('.night', { backgroundColor: '#9fd8ff' }, { duration: 250 }),
      550,
    )
    .add(animate('.stars', { opacity: 0 }, { duration: 200 }), 600)
    .add(morphPath('#moon', '#sun', { duration: 300 }), 650);
  onScroll(night, { pin: '.night', end: '+=300%', scrub: 300 });
});

const cursor = follow('.cursor', ['x', 'y'], { duration: 350 });
addEventListener('pointermove', (event) => cursor.to(event.x, event.y));
document.querySelector('#board').onclick = () => scrollTo('.cabins');
