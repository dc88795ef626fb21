import { Icon } from "./Icon";

interface IconButtonProps {
  path: string;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

/** A button that shows only an icon; `label` is its name and its tooltip. */
export function IconButton({ path, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="button quiet icon-only" aria-label={label} title={label} {...rest}>
      <Icon path={path} />
    </button>
  );
}
