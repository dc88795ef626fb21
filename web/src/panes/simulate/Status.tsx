import { Icon } from "../../ui/Icon";
import { lookOf } from "./looks";

/** A status as ROS writes it, with its icon. */
export function Status({ status, badge }: { status: string; badge?: boolean }) {
  const { tone, icon } = lookOf(status);
  return (
    <span class={badge ? "tone-badge" : "sim-status"} data-tone={tone} lang="en">
      <Icon path={icon} />
      {status}
    </span>
  );
}
