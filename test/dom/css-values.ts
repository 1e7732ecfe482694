// Makes up CSS values of many kinds. The browser says which kinds a property takes.

export function valueKinds(random) {
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const oneOf = (...makers) => pick(...makers)();
  const whole = (least, most) => least + Math.floor(random() * (most - least + 1));
  const some = (least, most, make, gap = ' ') => Array.from({ length: whole(least, most) }, make).join(gap);
  const maybe = (text) => pick('', text);

  const fraction = () => whole(0, 100) / 100;
  const number = () => whole(1, 40) / 8;
  const pixels = () => `${whole(1, 60)}px`;
  const percent = () => `${whole(1, 100)}%`;
  const length = () =>
    oneOf(pixels, pixels, pixels, () =>
      pick(
        '0',
        '0px',
        `${whole(1, 5)}em`,
        `${whole(1, 3)}rem`,
        'var(--length)',
        `calc(2 * ${pixels()})`,
        `max(2em, ${pixels()})`,
      ),
    );
  const size = () =>
    oneOf(length, length, percent, percent, () =>
      pick(`calc(${percent()} + ${pixels()})`, `min(${percent()}, ${pixels()})`, `clamp(5px, ${percent()}, 9em)`),
    );
  const offset = () => oneOf(size, size, () => `-${oneOf(pixels, percent)}`);
  const angle = () =>
    pick(`${whole(-400, 400)}.5deg`, `${whole(-80, 80)}deg`, `${fraction() * 0.2}turn`, `${number()}rad`, '0deg');
  const slant = () => `${whole(-40, 40)}deg`;
  const color = () =>
    pick(
      pick('red', 'Teal', 'transparent', '#08f', '#12345678', 'currentcolor', 'var(--color)'),
      `rgb(${some(3, 3, () => whole(0, 255))})`,
      `rgba(${some(3, 3, () => whole(0, 255), ', ')}, ${fraction()})`,
      `${pick('hsl', 'hwb')}(${whole(0, 360)} ${percent()} ${percent()})`,
      pick(
        `oklch(${fraction()} 0.1 ${whole(0, 360)} / ${fraction()})`,
        `lab(${percent()} 20 -30)`,
        `color(display-p3 ${some(3, 3, fraction)})`,
        `color-mix(in srgb, red ${percent()}, blue)`,
        `rgb(from var(--color) r g b / ${fraction()})`,
      ),
    );
  const position = () =>
    pick(
      some(1, 2, offset),
      pick('center', 'top', 'left bottom', 'right'),
      `${pick('left', 'right')} ${size()} ${pick('top', 'bottom')} ${size()}`,
    );
  const radii = () => some(1, 4, size) + maybe(` / ${some(1, 4, size)}`);
  const shadow = (most) => pick(`${some(2, most, length)} ${maybe(color())}`, `${color()} ${some(2, most, length)}`);
  const amount = () => pick(fraction(), percent(), number(), '');
  const filter = () =>
    pick(
      `blur(${maybe(length())})`,
      `${pick('brightness', 'contrast', 'saturate')}(${amount()})`,
      `${pick('grayscale', 'invert', 'opacity', 'sepia')}(${amount()})`,
      `hue-rotate(${angle()})`,
      `drop-shadow(${shadow(3)})`,
    );
  // A negative one makes exact half turns, for which either way round is right. Matrices bring the mirror images.
  const factor = () => pick(number(), number(), percent());
  const cell = () => whole(-200, 200) / 97;
  // Near a singular matrix, the six digits of a style are too few.
  const plane = () => {
    const [a, b, c, d] = [cell(), cell(), cell(), cell()];
    return Math.abs(a * d - b * c) > 0.3 ? [a, b, c, d, cell(), cell()].join(', ') : plane();
  };
  const flatTransform = () =>
    pick(
      pick(`translate(${some(1, 2, offset, ', ')})`, `translate${pick('X', 'Y')}(${offset()})`),
      pick(`scale(${some(1, 2, factor, ', ')})`, `scale${pick('X', 'Y')}(${factor()})`),
      `rotate(${angle()})`,
      pick(`skew(${some(1, 2, slant, ', ')})`, `skew${pick('X', 'Y')}(${slant()})`, `matrix(${plane()})`),
    );
  const deepTransform = () =>
    pick(
      flatTransform(),
      pick(`translateZ(${length()})`, `translate3d(${offset()}, ${offset()}, ${length()})`),
      pick(`scaleZ(${factor()})`, `scale3d(${some(3, 3, factor, ', ')})`),
      `rotate${pick('X', 'Y', 'Z')}(${angle()})`,
      `rotate3d(${some(3, 3, () => whole(-2, 2), ', ')}, ${angle()})`,
      pick(
        `perspective(${pick(`${whole(200, 900)}px`, '40em', 'none')})`,
        `matrix3d(${some(3, 3, () => `${some(3, 3, cell, ', ')}, ${whole(-2, 2) / 1000}`, ', ')}, 5, 6, 7, 1)`,
      ),
    );
  const point = () => some(2, 2, () => whole(-50, 50));
  const either = (letter) => pick(letter, letter.toLowerCase());
  const flags = () => some(2, 2, () => whole(0, 1));
  const radius = () => pick(size(), size(), '', 'closest-side');
  const image = () => `url("data:image/svg+xml,%3Csvg id='${pick('a', 'b', 'c')}'/%3E")`;
  const line = () => `${maybe(pixels())} ${pick('solid', 'solid', 'dashed')} ${maybe(color())}`;
  const axis = (tag) => `"${tag}" ${whole(50, 900)}`;
  const track = () => pick(`${whole(0, 3)}fr`, `${whole(1, 3)}fr`, pixels(), percent());

  return {
    keyword: () => pick('auto', 'none', 'normal', 'initial', 'inherit'),
    number: () => `${oneOf(fraction, number)}`,
    integer: () => `${whole(1, 12)}`,
    length,
    size: offset,
    percent,
    lengths: () => some(1, 4, length),
    sizes: () => some(1, 4, offset),
    numbers: () => some(1, 4, number),
    slices: () => `${some(1, 4, percent)} fill`,
    lengthList: () => some(1, 3, pixels, ', '),
    sizeList: () => some(1, 3, () => some(1, 2, size), ', '),
    radii,
    position,
    positionList: () => some(1, 3, position, ', '),
    origin: () => `${offset()} ${offset()} ${length()}`,
    automatic: () => `auto ${oneOf(pixels, angle)}`,
    angle: () => angle() + maybe(' reverse'),
    time: () => pick(`${number()}s`, `${whole(1, 900)}ms`),
    ratio: () => `${maybe('auto')} ${whole(1, 16)} / ${whole(1, 9)}`,
    color,
    colors: () => some(1, 4, color),
    colorList: () => some(1, 3, color, ', '),
    line,
    underline: () => `underline ${maybe(pixels())} ${maybe(color())}`,
    boxShadows: () => some(1, 3, () => shadow(4) + pick('', '', '', ' inset'), ', '),
    textShadows: () => some(1, 3, () => shadow(3), ', '),
    filters: () => some(1, 2, filter),
    filterChain: () =>
      [`blur(${length()})`, `sepia(${amount()})`, `drop-shadow(${shadow(3)})`].slice(0, whole(1, 3)).join(' '),
    flatTransforms: () => some(1, 3, flatTransform),
    deepTransforms: () => some(1, 3, deepTransform),
    inset: () => `${pick(`inset(${some(1, 4, size)}`, `xywh(${some(4, 4, size)}`)}${maybe(` round ${radii()}`)})`,
    circle: () => `circle(${radius()}${maybe(` at ${position()}`)})`,
    ellipse: () => `ellipse(${size()} ${size()}${maybe(` at ${position()}`)})`,
    polygon: () => `polygon(${maybe('nonzero, ')}${some(3, pick(3, 3, 4), () => some(2, 2, size), ', ')})`,
    path: () =>
      `path("${either('M')}${point()} ${either('L')}${point()} ${either('A')}9 8 0 ${flags()} ${point()} ${either('Z')}")`,
    shape: () => `shape(from ${some(2, 2, size)}, line to ${some(2, 2, size)}, hline by ${size()}, close)`,
    ray: () => `ray(${angle()}${maybe(' closest-side')})`,
    clip: () => `rect(${some(4, 4, length, ', ')})`,
    corner: () => some(1, 2, () => pick('round', 'bevel', 'scoop', 'square', 'notch', `superellipse(${cell()})`)),
    image,
    gradient: () => `linear-gradient(${angle()}, red, blue ${percent()})`,
    background: () => `${maybe(`${position()} / ${size()}`)} ${color()}`,
    flex: () => `${number()} ${maybe(number())} ${maybe(size())}`,
    tracks: () => some(2, 2, track),
    fractions: () =>
      pick(
        some(2, 2, () => `${whole(0, 3)}fr`),
        `${whole(0, 3)}fr 1fr`,
      ),
    repeats: () => `repeat(2, minmax(${pixels()}, ${whole(1, 3)}fr))`,
    font: () => `${maybe(whole(1, 9) * 100)} ${pixels()}${maybe(`/${number()}`)} serif`,
    fontWeight: () => `${pick('bold', 'bolder', 'lighter', whole(1, 999))}`,
    fontSize: () => pick('small', 'x-large', 'larger'),
    fontWidth: () => pick('condensed', 'expanded'),
    fontStyle: () => pick('oblique', `oblique ${slant()}`),
    fontAxes: () => pick(axis('wght'), `${axis('wght')}, ${axis('wdth')}`, `${axis('wdth')}, ${axis('wght')}`),
    fontAdjust: () => `cap-height ${fraction()}`,
    palette: () => pick('light', 'dark'),
    range: () => pick('standard', 'no-limit', 'constrained'),
    thickness: () => pick('thin', 'medium', 'thick'),
    indent: () => `${size()} hanging`,
  };
}
