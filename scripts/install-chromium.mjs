import { findChromium } from './chromium.mjs';
import { aptCommand, install } from './programs.mjs';

if (!findChromium()) install('Chromium', aptCommand('chromium') ?? 'npx playwright install chromium');
