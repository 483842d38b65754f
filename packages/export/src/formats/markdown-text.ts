/** Control codes and the marks that reorder text, as escapes. */
const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, (mark) =>
    mark === '\n' || mark === '\t' ? ' ' : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** More backticks than any run of them in the text. */
const ticksFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function code(text: string): string {
  const ticks = ticksFor(text, 1);
  return ticks.length > 1 ? `${ticks} ${visible(text)} ${ticks}` : `\`${visible(text) || ' '}\``;
}

export function fenced(lines: readonly string[]): string {
  const ticks = ticksFor(lines.join('\n'), 3);
  return [`${ticks}text`, ...lines.map(visible), ticks].join('\n');
}

/** Markup, or what GitHub turns into a mention, a reference, a link or an emoji. A backslash stops only the first. */
const ACTIVE = /[\\`*_[\]<>&~$@#]|:\S+:|:\/\/|www\.|gh-\d/i;

/** A sentence with names or a user's words in it. Each word that could act goes in a code span. */
export const prose = (text: string): string =>
  visible(text).replace(/\S+/g, (word) => {
    if (!ACTIVE.test(word)) return word;
    const end = /[.,;]$/.test(word) ? -1 : word.length;
    return code(word.slice(0, end)) + word.slice(end);
  });

/** A table's cells end at a pipe even within a code span, and a backslash before one is read in two ways. */
export const tableRow = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
