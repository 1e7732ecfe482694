// The script for pages without a bundler that use the web layer too.
export * from './with-dom';
export * from './drag/index';
export * from './layout/index';
export * from './scroll/index';
export * from './svg/index';
export * from './text/index';
