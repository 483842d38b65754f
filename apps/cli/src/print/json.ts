const BLOCK = 1 << 16;

/** JSON leaves these as they are, and a terminal would act on them. */
function escaped(json: string): string {
  // Nearly all of a report is plain ASCII, and this finds that out faster than the pattern.
  if (Buffer.byteLength(json) === json.length && !json.includes('\x7f')) return json;
  return json.replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const toJson = (value: unknown): string => escaped(JSON.stringify(value));

function* rowPieces(rows: Iterable<unknown>): Iterable<string> {
  let block = '';
  let before = '[\n';
  for (const row of rows) {
    block += before + JSON.stringify(row);
    before = ',\n';
    if (block.length < BLOCK) continue;
    yield escaped(block);
    block = '';
  }
  yield escaped(block) + (before === '[\n' ? '[]' : '\n]');
}

/** One row on each line, and in pieces, so that the whole is never one string. */
export function* jsonPieces(report: object): Iterable<string> {
  let opening = '{';
  for (const [key, value] of Object.entries(report)) {
    yield `${opening}\n"${key}": `;
    opening = ',';
    if (typeof value === 'object' && Symbol.iterator in value) yield* rowPieces(value);
    else yield toJson(value);
  }
  yield '\n}\n';
}
