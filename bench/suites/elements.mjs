import { scatter } from '../scenes/arithmetic.mjs';
import { columns, loopContenders, METHOD, mix, readPose } from '../scenes/elements.mjs';

export default {
  description: `Elements that each move \`x\`, \`y\`, \`rotate\` and \`opacity\`, beside a hand-written floor. ${METHOD}`,
  hosts: ['chromium'],
  counts: [20, 2000],
  columns,
  contenders: loopContenders({
    from: { x: 0, y: 0, rotate: 0, opacity: 1 },
    goalOf: (i) => ({
      x: 800 * scatter(i, 1),
      y: 600 * scatter(i, 2),
      rotate: 170 * scatter(i, 3),
      opacity: 0.5 * scatter(i, 4),
    }),
    propsOf: (goal) => goal,
    tolerances: { x: 0.01, y: 0.01, rotate: 0.01, opacity: 0.001 },
    read: readPose,
    write(style, from, { x, y, rotate, opacity }, eased) {
      const move = `translate(${mix(from.x, x, eased)}px, ${mix(from.y, y, eased)}px)`;
      style.transform = `${move} rotate(${mix(from.rotate, rotate, eased)}deg)`;
      style.opacity = mix(from.opacity, opacity, eased);
    },
  }),
};
