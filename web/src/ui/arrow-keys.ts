/** Handles Up and Down on a container by moving the focus among its `items`, and gives the one that got it. */
export function moveFocus(event: KeyboardEvent, items: string): HTMLElement | undefined {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.isComposing) return undefined;
  event.preventDefault();
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(items)];
  const next = all.at((all.indexOf(event.target as HTMLElement) + step) % all.length);
  next?.focus();
  return next;
}

/** Handles Left, Right, Home and End on a tab, by choosing one of its siblings. */
export function moveAmongTabs(event: KeyboardEvent): void {
  const own = event.currentTarget as HTMLElement;
  const tabs = [...(own.parentElement?.children ?? [])] as HTMLElement[];
  const from = tabs.indexOf(own);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const tab = tabs.at(to % tabs.length);
  tab?.focus({ preventScroll: true });
  tab?.click();
}
