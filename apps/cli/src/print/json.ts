/** JSON leaves these as they are, and a terminal would act on them. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One row on each line, so that the whole is never one string. */
export function* jsonPieces(report: object): Iterable<string> {
  let opening = '{';
  for (const [key, value] of Object.entries(report)) {
    yield `${opening}\n"${key}": `;
    opening = ',';
    if (typeof value !== 'object' || !(Symbol.iterator in value)) {
      yield toJson(value);
      continue;
    }
    let before = '[';
    for (const row of value) {
      yield `${before}\n${toJson(row)}`;
      before = ',';
    }
    yield before === '[' ? '[]' : '\n]';
  }
  yield '\n}\n';
}
