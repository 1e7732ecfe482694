import type { ComponentChildren, VNode } from 'preact';

interface SectionProps {
  title: string;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, tools, children }: SectionProps): VNode {
  return (
    <section class="section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
