import { isObject, type JsonObject, parseJson } from '../json-object.ts';

/** What is left of a one-line JSON object that lost its end, or that has something after it. */
export function parseCutJson(text: string): JsonObject | null {
  const whole = text.replace(/\\(?:u[\da-f]{0,3})?(?:>|\.\.\.|…)?$/, '');
  const lastPair = text.slice(0, Math.max(0, text.lastIndexOf(',"')));
  const attempts = [text.slice(0, text.lastIndexOf('}') + 1), `${whole}"}`, `${text}"}`, `${text}}`, `${whole}"}}`];
  for (const attempt of [...attempts, `${lastPair}}`, `${lastPair}}}`, `${lastPair}}]}`]) {
    const value = parseJson(attempt);
    if (isObject(value)) return value;
  }
  return null;
}
