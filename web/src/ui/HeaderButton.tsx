import { Icon } from "./Icon";

interface HeaderButtonProps {
  /** A path for `Icon`. */
  icon: string;
  label: string;
  /** The tooltip. Default: the label. */
  hint?: string;
  pressed?: boolean;
  onClick(): void;
}

/** A button of the header. Where room is short it shows only its icon. */
export function HeaderButton({ icon, label, hint = label, pressed, onClick }: HeaderButtonProps) {
  return (
    <button type="button" class="button quiet" title={hint} aria-label={label} aria-pressed={pressed} onClick={onClick}>
      <Icon path={icon} />
      <span class="header-label">{label}</span>
    </button>
  );
}
