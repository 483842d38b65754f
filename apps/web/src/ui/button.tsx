import type { ComponentProps } from 'react';
import { Icon, type IconName } from './icon.tsx';
import { Tooltip } from './tooltip.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'plain' | 'primary' | 'quiet';
  readonly icon?: IconName;
}

export function Button({ look = 'plain', icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button button-${look} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** The key that does the same, for the tooltip. */
  readonly shortcut?: string | undefined;
}

export function IconButton({ label, shortcut, ...rest }: IconButtonProps) {
  return (
    <Tooltip
      tip={
        <>
          {label} {shortcut && <kbd>{shortcut}</kbd>}
        </>
      }
    >
      <Button look="quiet" className="button-icon" aria-label={label} {...rest} />
    </Tooltip>
  );
}
