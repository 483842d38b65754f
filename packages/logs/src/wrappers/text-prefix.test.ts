import { expect, it } from 'vitest';
import { readPrefix } from './text-prefix.ts';

it.each([
  ['Mar  7 09:15:02 node-a.example.com kubelet[1]: ', 'node-a.example.com', 'kubelet'],
  ['maalis 07 09:15:02 node-a microk8s.daemon-kubelite[1]: ', 'node-a', 'microk8s.daemon-kubelite'],
  ['Mar 07 09:15:02.123601 kubelet[1]: ', null, 'kubelet'],
  ['2025-03-07T09:15:02.1+01:00 node-a kubelet: ', 'node-a', 'kubelet'],
  ['> syslog.1:17:Mar  7 09:15:02 node-a k3s: ', 'node-a', 'k3s'],
  ['2025-03-07T09:15:02Z {node_name="node-a", unit="kubelet.service"} ', 'node-a', null],
  ['    10.0.0.5: ', '10.0.0.5', null],
  ['kubelet.service: ', null, 'kubelet.service'],
  ['2025-03-07T09:15:02Z ', null, null],
  ['', null, null],
])('reads %j', (prefix, host, tag) => {
  expect(readPrefix(`${prefix}Mounting command: mount`)).toMatchObject({ end: prefix.length, envelope: { host, tag } });
});
