import { useEffect, useState } from 'react';
import { IconButton } from './button.tsx';
import type { IconName } from './icon.tsx';

const LOOKS = {
  copied: { icon: 'check', label: 'Copied' },
  refused: { icon: 'warning', label: 'The browser refused to copy' },
} as const;

interface CopyButtonProps {
  readonly text: string | (() => string);
  readonly label: string;
  readonly icon?: IconName;
}

export function CopyButton({ text, label, icon = 'copy' }: CopyButtonProps) {
  const [result, setResult] = useState<keyof typeof LOOKS | null>(null);
  useEffect(() => {
    if (result === null) return;
    const timer = setTimeout(() => setResult(null), 1500);
    return () => clearTimeout(timer);
  }, [result]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : text());
      setResult('copied');
    } catch {
      setResult('refused');
    }
  };
  return <IconButton {...(result ? LOOKS[result] : { icon, label })} onClick={copy} />;
}
