interface SegmentedProps<T> {
  label: string;
  current: T;
  options: [value: T, label: string, hint?: string][];
  onChange(value: T): void;
}

/** A choice of a few, all in sight. */
export function Segmented<T extends string>({ label, current, options, onChange }: SegmentedProps<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map(([value, name, hint]) => (
        <button key={value} type="button" aria-pressed={value === current} title={hint} onClick={() => onChange(value)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
