import { SWITCH_NAMES, SWITCHES, type Switch } from '../../packages/core/src/index.ts';
import { paragraphs, table, upstreamLink } from './markdown.ts';

function since(name: Switch): string {
  const { from, backportPatch, gate } = SWITCHES[name];
  if (from === null) return 'no release';
  const backport = backportPatch === undefined ? '' : `, and 1.${from - 1}.${backportPatch}`;
  return `1.${from}${backport}${gate ? `; in 1.${gate.from} to 1.${gate.until} the gate \`${gate.name}\` decides, if given` : ''}`;
}

export const switchesPage = (): string =>
  paragraphs(
    '# Switches',
    'To mountscope, a kubelet version is a set of these behaviours. `--kubernetes` picks the set, and `--with` and `--without` change one behaviour in it. Replay uses them to infer states, and the simulator to behave as that kubelet would. A version without a patch number counts as its `.0`.',
    table(
      ['Switch', 'When it is on', 'From', 'Upstream'],
      SWITCH_NAMES.map((name) => [
        `\`${name}\``,
        SWITCHES[name].summary,
        since(name),
        upstreamLink(SWITCHES[name].upstream),
      ]),
    ),
    'Vendors backport fixes, and some of these versions are estimated from the dates of the pull requests. If your kubelet differs, say so with `--with` or `--without`.',
  );
