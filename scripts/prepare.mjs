import { execSync } from 'node:child_process';

// npm 10 runs "prepare" even in `npm pack --ignore-scripts`, which would empty dist/ under the running tests.
if (process.env.npm_config_ignore_scripts !== 'true') execSync('npm run -s build', { stdio: 'inherit' });
