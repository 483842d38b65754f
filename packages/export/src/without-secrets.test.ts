import { expect, it } from 'vitest';
import { withoutSecrets } from './without-secrets.ts';

it.each([
  'pod &v1.Pod{Spec:v1.PodSpec{hunter2',
  'container {Name:a Env:[{Name:A Value:hunter2}]}',
  String.raw`"msg":"{\"env\":[{\"name\":\"A\",\"value\":\"hunter2\"}]}"`,
  '"ScheduledPods":[{"metadata":{"annotations":{"a":"hunter2"}}}]',
  '{"data":{"key":"hunter2"},"kind":"Secret"}',
  'secrets:<key:"a" value:"hunter2" >',
  '-o name=admin,secret=hunter2,ro',
  'rbd map --id admin --key=hunter2',
  '{"kubernetes.io/secret/password":"hunter2"}',
  'cloning https://bot:hunter2@git.example/x',
])('leaves out the value in %s', (text) => expect(withoutSecrets(text)).not.toContain('hunter2'));

it.each([
  'secret "keys" not found',
  '"Failed" secret="shop/keys" bypass=true',
  '"scheduledPods":[{"name":"db-0","namespace":"shop"}]',
  'event={"ID":"a","Type":"ContainerStarted","Data":"c1"}',
])('leaves alone %s', (text) => expect(withoutSecrets(text)).toBe(text));
