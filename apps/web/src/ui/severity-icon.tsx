import type { Severity } from '@mountscope/core';
import { Icon } from './icon.tsx';

export function SeverityIcon({ severity }: { readonly severity: Severity }) {
  return (
    <span className="severity-icon" data-severity={severity} role="img" aria-label={severity}>
      <Icon name={severity} />
    </span>
  );
}
