import { masthead } from './frame.mjs';

/** The editor's page under the site's header. The editor owns the body's children, so the header is in a shadow tree. */
export function editorPage(html, asset) {
  const styles = `<link rel="stylesheet" href="${asset('site/editor.css')}">`;
  const header = masthead({ home: '../', section: 'Editor', asset });
  return html
    .replace('</title>', `$&${styles}`)
    .replace('<body>', `$&<template shadowrootmode="open">${styles}${header}<slot></slot></template>`);
}
