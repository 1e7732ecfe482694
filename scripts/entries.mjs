/** The package's entry points: what users import, its module under src/, and its name under dist/. */
export const entries = {
  tweenlane: { source: 'index', file: 'index' },
  'tweenlane/dom': { source: 'dom/index', file: 'dom' },
  'tweenlane/react': { source: 'react/index', file: 'react' },
  'tweenlane/scroll': { source: 'scroll/index', file: 'scroll' },
  'tweenlane/drag': { source: 'drag/index', file: 'drag' },
  'tweenlane/layout': { source: 'layout/index', file: 'layout' },
  'tweenlane/text': { source: 'text/index', file: 'text' },
  'tweenlane/svg': { source: 'svg/index', file: 'svg' },
  'tweenlane/clips': { source: 'clips/index', file: 'clips' },
  'tweenlane/import': { source: 'import/index', file: 'import' },
  'tweenlane/tween.js': { source: 'compat/tween-js/index', file: 'tween-js' },
  'tweenlane/tween.js/v23': { source: 'compat/tween-js/v23/index', file: 'tween-js-v23' },
  'tweenlane/createjs': { source: 'compat/createjs/index', file: 'createjs' },
};
