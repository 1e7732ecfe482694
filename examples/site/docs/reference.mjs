// Has TypeDoc write the API reference as Markdown, as if it were in docs/api/.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { marked } from 'marked';
import { Application, Comment, ReflectionKind as Kind } from 'typedoc';
import { MarkdownPageEvent, MarkdownTheme } from 'typedoc-plugin-markdown';
import { entries } from '../../../scripts/entries.mjs';
import { addressOf } from './addresses.mjs';
import { KNOWN_AS, NOT_EXPORTED, showPublicApi } from './public-api.mjs';

const OPTIONS = {
  plugin: ['typedoc-plugin-markdown', 'typedoc-plugin-missing-exports', showPublicApi],
  entryPoints: Object.values(entries).map(({ file }) => `dist/${file}.d.cts`),
  tsconfig: join(import.meta.dirname, 'tsconfig.json'),
  logLevel: 'Warn',
  skipErrorChecking: true,
  excludePrivate: true,
  excludeProtected: true,
  excludeExternals: true,
  placeInternalsInOwningModule: true,
  disableSources: true,
  sortEntryPoints: false,
  sort: ['static-first', 'alphabetical'],
  groupOrder: ['Classes', 'Functions', 'Variables', 'Constructors', 'Properties', 'Methods', '*', NOT_EXPORTED],
  readme: 'none',
  theme: 'short',
  entryFileName: 'index',
  hidePageHeader: true,
  hidePageTitle: true,
  hideBreadcrumbs: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: 'none',
  indexFormat: 'table',
};

/** Leaves out the sections that only repeat a signature. */
class ShortTheme extends MarkdownTheme {
  getRenderContext(page) {
    const context = super.getRenderContext(page);
    for (const name of ['signatureReturns', 'inheritance', 'typeParametersList']) context.partials[name] = () => '';
    return context;
  }
}

/** Takes out the suffixes that bundling gave to names, and headings with nothing of their own to say. */
const tidy = (markdown) =>
  markdown
    .replace(/\\?\$\d+\b/g, '')
    .replace(/`(\w+Members)\b/g, (code, name) => (name in KNOWN_AS ? `\`${KNOWN_AS[name]}` : code))
    .replace(/^(#+ (Call Signature|Type Parameters|Constructor)|\*\*\*)$/gm, '');

function excerptOf({ comment, signatures }) {
  const summary = Comment.combineDisplayParts((comment ?? signatures?.[0].comment)?.summary);
  return marked.parseInline(summary.split(/(?<=\.)\s/)[0]);
}

/** Gives the `pages`, each entry's `groups` of names for the sidebar, and all `names` for the search. */
export async function buildReference() {
  const out = mkdtempSync(join(tmpdir(), 'tweenlane-api-'));
  const app = await Application.bootstrapWithPlugins({ ...OPTIONS, out }, []);
  app.renderer.defineTheme('short', ShortTheme);
  const rendered = [];
  let router;
  app.renderer.on(MarkdownPageEvent.END, ({ model, contents }) => {
    router = app.renderer.router;
    // As Markdown, the title would take the anchor of a member with the same name.
    if (!model.isProject()) rendered.push({ model, markdown: `<h1>${model.name}</h1>\n\n${tidy(contents)}` });
  });
  const project = await app.convert();
  await app.generateOutputs(project).finally(() => rmSync(out, { recursive: true }));
  if (app.logger.hasErrors()) throw new Error('TypeDoc could not write the API reference');

  const sourceOf = (model) => `docs/api/${router.getFullUrl(model)}`;
  const linkTo = (model) => ({ title: model.name, source: sourceOf(model) });
  const exportedGroups = (entry) => entry.groups.filter(({ title }) => title !== NOT_EXPORTED);
  const exportsOf = (entry) => exportedGroups(entry).flatMap(({ children }) => children);

  function nameOf(model, title, entry) {
    const [source, anchor = ''] = sourceOf(model).split(/(?=#)/);
    const isInherited = Boolean(model.inheritedFrom?.reflection);
    return {
      title,
      place: entry.name,
      address: addressOf(source) + anchor,
      excerptHtml: excerptOf(model),
      isInherited,
    };
  }

  return {
    pages: rendered.map(({ model, markdown }) => {
      const entry = model.kindOf(Kind.Module) ? model : model.parent;
      const group = entry.groups.find(({ children }) => children.includes(model))?.title;
      return { source: sourceOf(model), markdown, entry: entry.name, group };
    }),
    entries: project.children.map((entry) => ({
      ...linkTo(entry),
      groups: exportedGroups(entry)
        .map(({ title, children }) => ({ title, links: children.map(linkTo) }))
        .filter(({ title }) => title !== 'References'),
    })),
    names: project.children.flatMap((entry) =>
      exportsOf(entry).flatMap((model) => [
        nameOf(model, model.name, entry),
        ...model
          .getChildrenByKind(Kind.Property | Kind.Method)
          .map((member) => nameOf(member, `${model.name}.${member.name}`, entry)),
      ]),
    ),
  };
}
