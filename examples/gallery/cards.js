import { Ease, registerPlugin, Tween, TweenGroup } from 'tweenlane';
import { CSSPlugin, prefersReducedMotion } from 'tweenlane/dom';

registerPlugin(CSSPlugin);

/** Has a card's picture draw itself again when it is pointed at. */
function redrawOnHover(card) {
  const shapes = [...card.querySelector('svg').children];
  const appear = (shape) => Tween.get(shape).from({ opacity: 0.1 }, 350, Ease.quadOut);
  let drawing;
  card.onpointerenter = card.onfocus = () => {
    if (prefersReducedMotion()) return;
    drawing ??= TweenGroup.stagger(shapes, appear, { each: 500 / shapes.length });
    if (drawing.state === 'finished') drawing.restart();
  };
}

document.querySelectorAll('.cards a').forEach(redrawOnHover);
