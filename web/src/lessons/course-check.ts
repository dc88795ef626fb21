// Proves a course before a class meets it: every file reads, each start fails, and each solution passes.

import type { Input } from "../engine/types";
import type { Language } from "../i18n/language";
import { type Course, type Entry, readOriginalCourse, readTranslatedCourse } from "./course";
import type { Engine, Library } from "./document";
import { FileError } from "./file-error";
import { judge } from "./judge";
import { type Goal, type Lesson, readLesson } from "./lesson";
import { linkedPath } from "./paths";
import { valueAt } from "./values";
import { explainVerdict } from "./verdicts";

export interface CourseReport {
  lessons: number;
  errors: FileError[];
  /** Demands that are always met and links that lead nowhere, which may be what the author meant. */
  warnings: FileError[];
}

export async function checkCourse(library: Library, address: string, language: Language): Promise<CourseReport> {
  const report: CourseReport = { lessons: 0, errors: [], warnings: [] };
  const attempt = <T>(reading: Promise<T>) =>
    reading.catch((error) => {
      if (!(error instanceof FileError)) throw error;
      report.errors.push(error);
      return undefined;
    });
  const checkEntries = async (course: Course | undefined, isSkipped = (_: Entry) => false) => {
    report.errors.push(...(course?.errors ?? []));
    for (const entry of course?.entries ?? []) {
      const lesson = isSkipped(entry) ? undefined : await attempt(readLesson(library, entry));
      if (lesson) report.warnings.push(...findDeadLinks(lesson));
      // A translation has only words of its own.
      if (lesson && !entry.original) await checkLesson(library.engine, lesson, report, language);
    }
  };

  const course = await attempt(readOriginalCourse(library, address));
  if (!course) return report;
  await checkEntries(course);
  const originals = course.entries.map((entry) => entry.address);
  const broken = report.errors.map(({ place }) => place.address);
  for (const tag of course.translations.keys()) {
    await checkEntries(
      await attempt(readTranslatedCourse(library, course, tag)),
      ({ address, original }) => originals.includes(address) || (!!original && broken.includes(original.address)),
    );
  }
  return { ...report, lessons: course.entries.length };
}

async function checkLesson(engine: Engine, lesson: Lesson, report: CourseReport, language: Language): Promise<void> {
  report.errors.push(...lesson.typos);
  const verdicts = await judge(engine, lesson, lesson.solution.template);
  for (const [i, goal] of lesson.goals.entries()) {
    const verdict = verdicts[i];
    if (goal.typos.length > 0) report.errors.push(...goal.typos);
    else if (verdict)
      report.errors.push(new FileError(goal.place, (text) => text.solutionFails(explainVerdict(verdict, language))));
    else {
      const idle = await findIdleDemands(engine, lesson, goal);
      report.warnings.push(...idle.map((path) => new FileError(goal.place, (text) => text.neverPresent(path))));
    }
  }
  const [first] = lesson.goals;
  if (first && !(await judge(engine, lesson, lesson.start.template)).some(Boolean)) {
    report.errors.push(new FileError(first.place, (text) => text.startPasses));
  }
}

function findDeadLinks({ links, paths }: Lesson): FileError[] {
  return links.flatMap(({ href, place }) => {
    const path = linkedPath(href);
    return path && !paths.includes(path) ? [new FileError(place, (text) => text.deadLink(path))] : [];
  });
}

/** What a goal wants to be absent or untouched, although none of the lesson's templates has it. */
async function findIdleDemands(engine: Engine, lesson: Lesson, { checks }: Goal): Promise<string[]> {
  const idle = new Set<string>();
  const keysWith = (wanted: unknown, record = {}) =>
    Object.entries(record).flatMap(([key, value]) => (value === wanted ? key : []));
  for (const { parameters, values, preview, changes, noProblems } of checks) {
    if (Array.isArray(noProblems)) {
      const { diagnostics } = await engine.call("check", { template: lesson.start.template, parameters });
      for (const code of noProblems) if (!diagnostics.some((one) => one.code === code)) idle.add(code);
    }
    const [paths, names] = [keysWith(null, { ...values, ...preview }), keysWith("None", changes)];
    if (paths.length + names.length === 0) continue;
    const inputs: Input[] = [
      lesson.baseline,
      ...[lesson.start, lesson.solution].map(({ template }) => ({ template, parameters })),
    ];
    // The expanded view still has what a condition leaves out.
    const results = await Promise.all(
      inputs.flatMap((input) =>
        (["expanded", "resolved"] as const).map((view) => engine.call("expand", { ...input, view, format: "json" })),
      ),
    );
    const documents = results.map(({ text }) => (text ? JSON.parse(text) : undefined));
    const nodes = results.flatMap(({ graph }) => graph.nodes);
    for (const path of paths) if (documents.every((document) => valueAt(document, path) === undefined)) idle.add(path);
    for (const name of names) if (!nodes.some((node) => node.name === name || node.group === name)) idle.add(name);
  }
  return [...idle];
}
