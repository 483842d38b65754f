export const table = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
  [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

export const upstreamLink = (issue: number): string =>
  `[#${issue}](https://github.com/kubernetes/kubernetes/issues/${issue})`;

export const paragraphs = (...blocks: (string | undefined)[]): string => blocks.filter(Boolean).join('\n\n');
