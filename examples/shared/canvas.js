export const WIDTH = 800;
export const HEIGHT = 600;

/** Clears the stage's canvas, and returns its context in units of WIDTH by HEIGHT, whatever its size on the page. */
export function clearStage() {
  const canvas = document.querySelector('.stage canvas');
  const width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
  if (canvas.width !== width) Object.assign(canvas, { width, height: (width * HEIGHT) / WIDTH });
  const context = canvas.getContext('2d');
  context.resetTransform();
  context.scale(width / WIDTH, width / WIDTH);
  Object.assign(context, {
    globalAlpha: 1,
    globalCompositeOperation: 'source-over',
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.clearRect(0, 0, WIDTH, HEIGHT);
  return context;
}

export function oval(context, color, x, y, radiusX, radiusY = radiusX) {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  context.fill();
}

export function box(context, color, x, y, width, height, radius = 0) {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** Strokes the points that `at` gives from 0 to 1. */
export function trace(context, color, lineWidth, at, segments = 240) {
  Object.assign(context, { strokeStyle: color, lineWidth });
  context.beginPath();
  for (let i = 0; i <= segments; i++) context.lineTo(...at(i / segments));
  context.stroke();
}
