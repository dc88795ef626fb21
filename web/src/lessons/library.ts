import { fetchText } from "../files/read";
import type { Language } from "../i18n/language";
import { type Course, readCourse } from "./course";
import type { Engine, Library } from "./document";

/** The built-in courses are part of the release, so they work offline. Their addresses only serve to resolve links. */
const BUILT_IN = "rosplay:/";
/** Their lessons' IDs all differ, since addresses and progress do not name a built-in course. */
const BUILT_IN_COURSES = ["first-stack", "in-depth"];
const COURSE_FILE = "course.md";

export interface OpenCourses {
  library: Library;
  courses: Course[];
  /** What progress is kept under: the course's address, or "" for the built-in ones. */
  address: string;
}

/** The course that follows `?course=`, or else the built-in ones. Throws a FileError. */
export async function openCourses(engine: Engine, language: Language, parameter?: string): Promise<OpenCourses> {
  const library = { engine, read: parameter ? fetchText : readBuiltIn };
  const address = parameter ? await findCourseFile(parameter) : "";
  const files = address ? [address] : BUILT_IN_COURSES.map((name) => `${BUILT_IN}${name}/${COURSE_FILE}`);
  return { library, address, courses: await Promise.all(files.map((file) => readCourse(library, file, language))) };
}

/** An address may name the file or its folder, and a folder's last slash is easily lost. */
async function findCourseFile(parameter: string): Promise<string> {
  if (!URL.canParse(parameter, document.baseURI)) return parameter;
  const url = new URL(parameter, document.baseURI);
  url.hash = "";
  if (/\.md$/i.test(url.pathname) || !/^https?:$/.test(url.protocol)) return url.href;
  const inFolder = new URL(url);
  inFolder.pathname = url.pathname.replace(/\/?$/, `/${COURSE_FILE}`);
  if (url.pathname.endsWith("/")) return inFolder.href;
  const isCourse = async ({ href }: URL) => (await fetchText(href).catch(() => "")).includes("rosplay-course");
  if (await isCourse(url)) return url.href;
  // If neither is there, the error should name the likelier one.
  const hasExtension = /\.[a-z]+$/i.test(url.pathname);
  return !hasExtension || (await isCourse(inFolder)) ? inFolder.href : url.href;
}

async function readBuiltIn(address: string): Promise<string> {
  const name = address.slice(BUILT_IN.length, -".md".length);
  return (await import(`../../lessons/${name}.md`)).default;
}
