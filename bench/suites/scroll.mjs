import { columns, contenders, METHOD } from '../scenes/scroll.mjs';

export default {
  description: `A column of boxes, each with a trigger that scrubs \`x\` and \`opacity\`. About 20 are in view. ${METHOD}`,
  hosts: ['chromium'],
  counts: [10, 500],
  columns,
  contenders: contenders(1),
};
