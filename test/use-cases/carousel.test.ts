import { Ease, Engine, inertia, shortestAngle, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const COUNT = 14;
const STEP = (2 * Math.PI) / COUNT;
const RADIUS = (COUNT * (200 + 20)) / (2 * Math.PI);

class Carousel {
  engine = new Engine();
  angles = [0];
  cards = [];

  get angle() {
    return this.angles.at(-1);
  }

  set angle(angle) {
    this.angles.push(angle);
    this.cards = Array.from({ length: COUNT }, (_, i) => ({
      x: Math.sin(i * STEP - angle) * RADIUS,
      scale: 0.75 + 0.25 * Math.cos(i * STEP - angle),
    }));
  }

  get front() {
    return this.cards.reduce((best, { scale }, i) => (scale > this.cards[best].scale ? i : best), 0);
  }

  drag(pixels) {
    Tween.removeTweens(this);
    this.angle -= pixels / RADIUS;
  }

  release(pixelsPerSecond) {
    inertia(this, { angle: { velocity: -pixelsPerSecond / RADIUS, snap: STEP } }, { engine: this.engine });
  }

  turnTo(card) {
    Tween.get(this, { engine: this.engine }).to({ angle: shortestAngle(this.angle, card * STEP) }, 600, Ease.cubicOut);
  }

  settle(fps = 60) {
    while (this.engine.activeCount) this.engine.update(1000 / fps);
  }
}

test.each([7, 30, 60, 144, 240])('a flick slows down and rests exactly on a card at %i frames a second', (fps) => {
  const carousel = new Carousel();
  carousel.drag(-90);
  carousel.release(-3000);
  carousel.settle(fps);
  // 90 px dragged and 3000 px/s × 0.325 s of glide come to 4.84 cards of 220 px.
  expect(carousel.angle).toBe(5 * STEP);
  expect(carousel.cards[5]).toEqual({ x: 0, scale: 1 });
  expect(carousel.cards[12].scale).toBeCloseTo(0.5, 12);
  const turns = carousel.angles.slice(2).map((angle, i) => angle - carousel.angles[i + 1]);
  expect(turns.every((turn, i) => turn > 0 && turn < (turns[i - 1] ?? Infinity))).toBe(true);
});

test('dragging stops a glide, and letting go gently settles on the nearest card', () => {
  const carousel = new Carousel();
  carousel.release(-3000);
  carousel.engine.update(200);
  carousel.drag(10);
  const { angle, front } = carousel;
  carousel.engine.update(500);
  expect(carousel.angle).toBe(angle);
  carousel.release(0);
  carousel.settle();
  expect(carousel.angle).toBe(front * STEP);
});

test("typing a card's number turns the shorter way, even in mid-glide", () => {
  const carousel = new Carousel();
  carousel.release(-3000);
  carousel.engine.update(50);
  const { angle } = carousel;
  carousel.turnTo(12);
  carousel.settle();
  expect(Math.max(...carousel.angles)).toBe(angle);
  expect([carousel.angle, carousel.front]).toEqual([12 * STEP - 2 * Math.PI, 12]);
});
