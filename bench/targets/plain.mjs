export const shapes = [
  { make: () => ({ x: 0, y: 0, alpha: 1 }), values: (n) => ({ x: n * 8, y: 600 - n * 6, alpha: n / 100 }) },
];
