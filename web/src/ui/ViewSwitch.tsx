import "./stack-panes.css";

interface ViewSwitchProps<T> {
  label: string;
  current: T;
  views: [view: T, name: string, count?: number][];
  onChange(view: T): void;
}

/** Chooses what a part of a pane shows. */
export function ViewSwitch<T extends string>({ label, current, views, onChange }: ViewSwitchProps<T>) {
  return (
    <fieldset class="view-switch" aria-label={label}>
      {views.map(([view, name, count]) => (
        <button key={view} type="button" aria-pressed={view === current} onClick={() => onChange(view)}>
          {name}
          {!!count && <span aria-hidden="true">{count}</span>}
        </button>
      ))}
    </fieldset>
  );
}
