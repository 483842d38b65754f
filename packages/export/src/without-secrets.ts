/** Where a dump begins that can hold an environment or a Secret's data: as Go prints it, or as JSON, however quoted. */
const DUMP = new RegExp(
  [
    /&?(?:\bv1\.|\bcore\.)?\b(?:Pod|PodSpec|Container|EphemeralContainer|ContainerConfig|Secret|EnvVar)\{/,
    /\b(?:Envs?|StringData):(?:\[|map\[)|\bData:map\[|\bsecrets?:(?:<|map\[)/,
    /"(?:envs?|stringData|secrets)\\{0,7}" ?: ?[[{]/,
    /"kind\\{0,7}" ?: ?\\{0,7}"Secret\b|"data\\{0,7}" ?: ?\{/,
    // The journal writes a message with control codes as bytes, which no pattern can look into.
    /"MESSAGE" ?: ?\[ ?\d/,
    /kubectl\.kubernetes\.io\/last-applied-configuration/,
    /"?\b(?:[sS]cheduledPods\\{0,7}"?[=:]\[\{(?!\\{0,7}"name))/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** A mount command that fails is logged with its options, and drivers fill those from Secrets. */
const CREDENTIAL =
  /((?:\bpass|pass(?:word2?|wd|phrase)|(?:secret|access|account|api)[_-]?(?:access[_-]?)?key(?:[_-]?id)?|--key|--token|\bsig)=(?:\\*["'])?|\b(?:secret|token)=(?!\\*["']))[^\s,"'\\&]+/gi;
const CREDENTIAL_IN_JSON = /((?:password|passphrase|(?:secret|access|user|admin)_?key|token)\\*" ?: ?\\*")[^"\\]+/gi;
const USER_IN_URL = /(:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,500}(?=@)/g;

const LEFT_OUT = '[the rest is left out: it may hold secrets]';

/** The text up to any dump of a pod, a container or a Secret, with passwords masked. */
export function withoutSecrets(text: string): string {
  const dump = text.search(DUMP);
  const kept = dump < 0 ? text : text.slice(0, dump) + LEFT_OUT;
  return [CREDENTIAL, CREDENTIAL_IN_JSON, USER_IN_URL].reduce((rest, pattern) => rest.replace(pattern, '$1***'), kept);
}
