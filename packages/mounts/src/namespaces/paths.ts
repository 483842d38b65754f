/** A path's components, with `.` and `..` resolved. */
export function segments(path: string): readonly string[] {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts;
}

export const joinPath = (...parts: readonly string[]): string => `/${segments(parts.join('/')).join('/')}`;

/** Whether `path` is `directory` or lies below it. Both are clean and absolute. */
export const isWithin = (path: string, directory: string): boolean =>
  directory === '/' || path === directory || path.startsWith(`${directory}/`);
