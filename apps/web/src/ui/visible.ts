// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f\u202a-\u202e\u2066-\u2069]/g;

/** Text from a log, with a visible sign for each control code and each mark that would reorder it. */
export const visible = (text: string): string =>
  text.replace(CONTROL, (code) => (code < ' ' ? String.fromCharCode(0x2400 + code.charCodeAt(0)) : '\ufffd'));
