/** Over a focused number field, the wheel would change the value while it scrolls. This makes it only scroll. */
export function keepWheelOffNumbers(root: HTMLElement): void {
  const leaveField = ({ target }: WheelEvent) => {
    if (target instanceof HTMLInputElement && target.type === "number") target.blur();
  };
  root.addEventListener("wheel", leaveField, { capture: true, passive: true });
}
