import { type KubeletOptions, resolveKubelet, SWITCHES, type Switch } from '@mountscope/core';

/** The overrides that leave the switch as wanted. One that the version has anyway needs none. */
export function turned(options: KubeletOptions, name: Switch, on: boolean): Pick<KubeletOptions, 'with' | 'without'> {
  const usual = resolveKubelet({ ...options, with: [], without: [] }).switches[name];
  const list = (names: readonly string[] = [], wanted: boolean) => [
    ...names.filter((one) => one !== name),
    ...(on === wanted && on !== usual ? [name] : []),
  ];
  return { with: list(options.with, true), without: list(options.without, false) };
}

export const releaseOf = (name: Switch): string =>
  SWITCHES[name].from === null ? 'proposed, in no release' : `from 1.${SWITCHES[name].from}`;
