interface ChoiceProps<Key extends string> {
  readonly label: string;
  readonly options: readonly { readonly key: Key; readonly title: string; readonly disabled?: boolean }[];
  readonly current: Key;
  readonly onChange: (key: Key) => void;
}

/** A few buttons of which one is pressed. */
export function Choice<Key extends string>({ label, options, current, onChange }: ChoiceProps<Key>) {
  return (
    <fieldset className="choice" aria-label={label}>
      {options.map(({ key, title, disabled }) => (
        <button
          key={key}
          type="button"
          aria-pressed={key === current}
          disabled={disabled}
          onClick={() => onChange(key)}
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}
