const ESCAPE = '\x1b';
const COLOURS = new RegExp(`(?:${ESCAPE}|#033|\\^\\[|␛)\\[[\\d;?]{0,40}[A-Za-z]|${ESCAPE}\\(B`, 'g');

export const needsCleaning = (text: string): boolean => text.includes('\r') || text.includes(ESCAPE);

/** Without colour codes, and with bare line feeds. */
export const plainText = (text: string): string => text.replace(COLOURS, '').replace(/\r{1,3}(?=\n|$)/g, '');
