import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useMessages } from "../i18n/messages";
import { workOf } from "../share/work";
import { CLOSE_ICON } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { type Entry, readCourse } from "./course";
import { Desk } from "./desk";
import type { LessonHost } from "./host";
import { ICONS } from "./icons";
import { LessonPage } from "./LessonPage";
import { openLibrary } from "./library";
import { Pending, useLoaded } from "./loading";
import { type Surroundings, SurroundingsContext } from "./Markdown";
import { messages } from "./messages";
import { Overview } from "./Overview";
import { courseParameter, fragmentOf, route, toggleLessons } from "./route";

export function Panel({ host }: { host: LessonHost }) {
  const text = useMessages(messages);
  const { session } = host;
  const language = session.language.value;
  const library = useMemo(() => openLibrary(session.engine, courseParameter), []);
  const desk = useMemo(() => new Desk(host, courseParameter ? library.address : ""), []);
  const loaded = useLoaded(language, () => readCourse(library, library.address, language));
  const course = loaded.value;
  const entries = course?.entries ?? [];
  const wanted = route.value?.lesson;
  const entry = entries.find(({ id }) => id === wanted);

  /** Where there is room for only one of the lesson and the workbench: the workbench has it. */
  const folded = useSignal(false);
  useEffect(() => {
    folded.value = false;
  }, [wanted]);
  const surroundings = useMemo<Surroundings>(
    () => ({
      entries,
      showPane(pane) {
        session.reveal(pane);
        folded.value = true;
      },
    }),
    [course],
  );

  // A share link takes over the address until the next edit. After that it is the lesson's again.
  useSignalEffect(() => {
    void workOf(session);
    queueMicrotask(() => {
      const open = route.peek();
      if (open && !location.hash) history.replaceState(history.state, "", fragmentOf(open));
    });
  });

  return (
    <SurroundingsContext.Provider value={surroundings}>
      <nav class="ls-bar" aria-label={text.navigation}>
        {entry ? (
          <>
            <a class="button quiet" href={fragmentOf({})}>
              <Icon path={ICONS.list} />
              {text.allLessons}
            </a>
            <span class="ls-spacer" />
            <Step to={entries[entry.number - 2]} icon={ICONS.previous} label={text.previous} />
            <span class="muted">{`${entry.number} / ${entries.length}`}</span>
            <Step to={entries[entry.number]} icon={ICONS.next} label={text.next} />
          </>
        ) : (
          <span class="ls-spacer ls-bar-title">{text.allLessons}</span>
        )}
        <IconButton path={CLOSE_ICON} label={text.close} onClick={toggleLessons} />
      </nav>
      {!course && (
        <div class="ls-body">
          <Pending loaded={loaded} failure={text.courseFailed} />
        </div>
      )}
      {course && !entry && <Overview course={course} progress={desk.progress} unknown={wanted} />}
      {entry && (
        <LessonPage
          key={entry.id}
          library={library}
          entry={entry}
          next={entries[entry.number]}
          desk={desk}
          folded={folded}
        />
      )}
    </SurroundingsContext.Provider>
  );
}

function Step({ to, icon, label }: { to?: Entry; icon: string; label: string }) {
  return (
    <button
      type="button"
      class="button quiet icon-only"
      aria-label={label}
      title={label}
      disabled={!to}
      onClick={() => location.assign(fragmentOf({ lesson: to?.id }))}
    >
      <Icon path={icon} />
    </button>
  );
}
