import { createHighlighter } from 'shiki';

const THEME = 'github-light-high-contrast';
const langs = ['js', 'jsx', 'ts', 'tsx', 'html', 'css', 'json', 'sh', 'yaml', 'diff'];
const highlighter = await createHighlighter({ themes: [THEME], langs });

/** Code as a coloured `<pre>`. A language that we don't know is shown as plain text. */
export const highlight = (code, language, options) =>
  highlighter.codeToHtml(code, {
    lang: highlighter.getLoadedLanguages().includes(language) ? language : 'text',
    theme: THEME,
    colorReplacements: { '#ffffff': 'transparent' },
    ...options,
  });

/** The same in a box, with a button that copy-buttons.js brings to life. */
export const codeBlock = (code, language) =>
  `<div class="code" data-pagefind-weight="0.5">${highlight(code.trimEnd(), language)}<button class="copy" data-pagefind-ignore>Copy</button></div>`;
