// The closed formulas, written with the Math library and with no reflection where a direct form is usual.
const { PI, sin, cos, sqrt } = Math;

export const fromIn = (shape) => ({
  In: shape,
  Out: (t) => 1 - shape(1 - t),
  InOut: (t) => (t < 0.5 ? shape(2 * t) / 2 : 1 - shape(2 - 2 * t) / 2),
});

export const back = (s) => (t) => (s + 1) * t ** 3 - s * t ** 2;

export const elasticOut = (amplitude, period) => (t) => {
  const shift = (period / (2 * PI)) * Math.asin(1 / amplitude);
  return t === 1 ? 1 : amplitude * 2 ** (-10 * t) * sin(((t - shift) * 2 * PI) / period) + 1;
};

function bounceOut(t) {
  if (t < 1 / 2.75) return 7.5625 * t * t;
  if (t < 2 / 2.75) return 7.5625 * (t - 1.5 / 2.75) ** 2 + 0.75;
  if (t < 2.5 / 2.75) return 7.5625 * (t - 2.25 / 2.75) ** 2 + 0.9375;
  return 7.5625 * (t - 2.625 / 2.75) ** 2 + 0.984375;
}

const families = {
  quad: fromIn((t) => t ** 2),
  cubic: fromIn((t) => t ** 3),
  quart: fromIn((t) => t ** 4),
  quint: fromIn((t) => t ** 5),
  sine: { In: (t) => 1 - cos((t * PI) / 2), Out: (t) => sin((t * PI) / 2), InOut: (t) => (1 - cos(PI * t)) / 2 },
  expo: fromIn((t) => (t === 0 ? 0 : 2 ** (10 * t - 10))),
  circ: { ...fromIn((t) => 1 - sqrt((1 - t) * (1 + t))), Out: (t) => sqrt(t * (2 - t)) },
  back: { ...fromIn(back(1.70158)), InOut: fromIn(back(1.70158 * 1.525)).InOut },
  elastic: {
    In: (t) => (t === 0 ? 0 : -(2 ** (10 * t - 10)) * sin(((10 * t - 10.75) * 2 * PI) / 3)),
    Out: elasticOut(1, 0.3),
    InOut: fromIn((t) => 1 - elasticOut(1, 0.45)(1 - t)).InOut,
  },
  bounce: fromIn((t) => 1 - bounceOut(1 - t)),
};

export const formulas = { linear: (t) => t };
for (const [family, directions] of Object.entries(families)) {
  for (const [direction, formula] of Object.entries(directions)) formulas[family + direction] = formula;
}

/** One coordinate of a cubic Bézier curve. */
export const bezier = (p0, p1, p2, p3, s) =>
  (1 - s) ** 3 * p0 + 3 * (1 - s) ** 2 * s * p1 + 3 * (1 - s) * s ** 2 * p2 + s ** 3 * p3;

export const grid = (steps) => Array.from({ length: steps + 1 }, (_, i) => i / steps);

export const worstError = (actual, expected, inputs) =>
  Array.from(inputs).reduce((worst, t, i) => Math.max(worst, Math.abs(actual(t, i) - expected(t, i))), 0);
