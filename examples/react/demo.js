import { hydrateRoot } from 'react-dom/client';
import { respectReducedMotion } from 'tweenlane/dom';
import { $ } from '../shared/controls.js';
import { app } from './app.jsx';

respectReducedMotion();
hydrateRoot($('#app'), app);
