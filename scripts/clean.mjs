import { rmSync } from 'node:fs';

for (const folder of ['build/js', 'dist']) rmSync(folder, { recursive: true, force: true });
