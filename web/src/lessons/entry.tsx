import type { ComponentChildren } from "preact";
import { defineMessages, useMessages } from "../i18n/messages";
import { HeaderButton } from "../ui/HeaderButton";
import { lazy } from "../ui/lazy";
import type { LessonHost } from "./host";
import { route, toggleLessons } from "./route";
import "./panel.css";

const ICON = "M8 4.2C6.8 3.1 4.6 2.7 1.8 3v9.6c2.8-.3 5 .1 6.2 1.2 1.2-1.1 3.4-1.5 6.2-1.2V3c-2.8-.3-5 .1-6.2 1.2v9.6";

export const entryMessages = defineMessages({
  en: { lessons: "Lessons" },
  zh: { lessons: "课程" },
  ja: { lessons: "レッスン" },
});

const Panel = lazy(async () => (await import("./Panel")).Panel);

export function LessonsButton() {
  const text = useMessages(entryMessages);
  return <HeaderButton icon={ICON} label={text.lessons} pressed={!!route.value} onClick={toggleLessons} />;
}

/** Puts the panel beside the workbench. `children` is told whether the panel takes some of its room. */
export function WithLessons({ host, children }: { host: LessonHost; children(isOpen: boolean): ComponentChildren }) {
  const text = useMessages(entryMessages);
  const isOpen = !!route.value;
  return (
    <div class="ls-layout">
      {isOpen && (
        <section class="ls-panel" aria-label={text.lessons}>
          <Panel host={host} />
        </section>
      )}
      {children(isOpen)}
    </div>
  );
}
