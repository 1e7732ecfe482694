// What a lane is told by the race page, and how it answers.
import createjsUrl from 'tweenjs/lib/tweenjs.js?url';

const query = new URLSearchParams(location.search);
export const name = query.get('engine');
export const count = Number(query.get('count'));

const scripts = { 'node_modules/tweenjs/lib/tweenjs.js': createjsUrl };

/** What the benchmarks' drivers need to load a library that isn't a module. */
export const host = {
  loadScript: (path) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement('script'), { src: scripts[path], onload, onerror }));
    }),
};

export const report = (ms) => frameElement.dispatchEvent(new CustomEvent('result', { detail: { name, ms } }));
