import { Icon } from "./Icon";

/** A button that shows only an icon; `label` is its name and its tooltip. */
export function IconButton({ path, label, onClick }: { path: string; label: string; onClick(): void }) {
  return (
    <button type="button" class="button quiet icon-only" aria-label={label} title={label} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
}
