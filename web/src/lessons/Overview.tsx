import type { MarkedToken } from "marked";
import { useMessages } from "../i18n/messages";
import { Icon } from "../ui/Icon";
import type { Course, Entry } from "./course";
import { ICONS } from "./icons";
import { useInterfaceLanguage } from "./language";
import { ErrorList } from "./loading";
import { Markdown } from "./Markdown";
import { messages } from "./messages";
import { plainText } from "./plain-text";
import type { Progress } from "./progress";
import { courseParameter, fragmentOf } from "./route";
import { Title } from "./Title";

/** The course's own page. `unknown` is a lesson that the address asks for and the course does not have. */
export function Overview({ course, progress, unknown }: { course: Course; progress: Progress; unknown?: string }) {
  const text = useMessages(messages);
  const lang = useInterfaceLanguage();
  const { address, entries } = course;
  const left = entries.filter(({ id }) => !progress.of(id).done);
  const done = entries.length - left.length;
  return (
    <>
      <div class="ls-body">
        {unknown !== undefined && (
          <p class="ls-error" role="alert">
            {text.noSuchLesson(unknown)}
          </p>
        )}
        <ErrorList title={text.partlyRead} errors={course.errors} />
        <div class="ls-prose" lang={course.language}>
          <Title>{plainText(course.title)}</Title>
          {courseParameter && (
            <p class="ls-source" lang={lang}>
              {text.from(new URL(address).host)}
            </p>
          )}
          {course.parts.map((part) =>
            Array.isArray(part) ? (
              <ol key={part} class="ls-entries">
                {part.map((entry) => (
                  <Row key={entry.id} entry={entry} progress={progress} />
                ))}
              </ol>
            ) : (
              <Markdown key={part} address={address} tokens={[part]} />
            ),
          )}
        </div>
      </div>
      <div class="ls-foot" data-done={left.length === 0 || undefined}>
        <p>{text.lessonsDone(done, entries.length)}</p>
        {left[0] && (
          <a class="button primary" href={fragmentOf({ lesson: left[0].id })}>
            {done > 0 ? text.carryOn : text.begin}
          </a>
        )}
      </div>
    </>
  );
}

function Row({ entry, progress }: { entry: Entry; progress: Progress }) {
  const text = useMessages(messages);
  const lang = useInterfaceLanguage();
  const { done, draft } = progress.of(entry.id);
  return (
    <li>
      <a href={fragmentOf({ lesson: entry.id })}>
        <span class="ls-mark" data-met={done || undefined}>
          {done ? <Icon path={ICONS.tick} /> : entry.number}
        </span>
        <span class="ls-entry">
          <strong>{plainText(entry.title)}</strong>
          <small>{summaryOf(entry.summary)}</small>
        </span>
        {(done || draft) && <small lang={lang}>{done ? text.done : text.begun}</small>}
      </a>
    </li>
  );
}

/** Without the colon or dash that joins it to the link. */
function summaryOf(tokens: MarkedToken[]): string {
  return plainText(tokens).replace(/^[\s:：.—–-]+/, "");
}
