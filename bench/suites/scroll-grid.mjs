import { columns, contenders, METHOD } from '../scenes/scroll.mjs';

export default {
  description: `A grid of boxes, each with a trigger that scrubs \`x\` and \`opacity\`. Most are in view. ${METHOD}`,
  hosts: ['chromium'],
  counts: [500],
  columns,
  contenders: contenders(50),
};
