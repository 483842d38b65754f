/** Where a dump begins that can hold an environment or a Secret's data: as Go prints it, or as JSON, however quoted. */
const DUMP = new RegExp(
  [
    /&?(?:\bv1\.|\bcore\.)?\b(?:Pod|PodSpec|Container|EphemeralContainer|ContainerConfig|Secret|EnvVar)\{/,
    /\b(?:Envs?|StringData):(?:\[|map\[)|\bData:map\[|\bsecrets?:(?:<|map\[)/,
    /"(?:envs?|stringData|secrets)\\{0,7}" ?: ?[[{]/,
    /"kind\\{0,7}" ?: ?\\{0,7}"Secret\b|"data\\{0,7}" ?: ?\{/,
    /kubectl\.kubernetes\.io\/last-applied-configuration/,
    /"?\b(?:scheduledPods\\{0,7}"?[=:]\[\{(?!\\{0,7}"name))/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** A mount command that fails is logged with its options, and drivers fill those from Secrets. */
const CREDENTIAL =
  /((?:pass(?:word|wd|phrase)?2?|(?:secret|access|account|api)[_-]?(?:access[_-]?)?key(?:[_-]?id)?|--key|--token|\bsig)=(?:\\*["'])?|\b(?:secret|token)=(?!\\*["']))[^\s,"'\\&]+/gi;
const USER_IN_URL = /(:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,500}(?=@)/g;

const LEFT_OUT = '[the rest is left out: it may hold secrets]';

/** The text up to any dump of a pod, a container or a Secret, with passwords masked. */
export function withoutSecrets(text: string): string {
  const dump = text.search(DUMP);
  return (dump < 0 ? text : text.slice(0, dump) + LEFT_OUT).replace(CREDENTIAL, '$1***').replace(USER_IN_URL, '$1***');
}
