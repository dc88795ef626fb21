// Checks one file, and fixes it if asked.

import { MOST_FILE_MB } from "../../files/read";
import { say } from "../messages";
import { nameOf, readTextFile, reasonFor, type TextFile, UnreadableFile } from "../read";
import { EXIT, raiseExitStatus } from "../terminal";
import type { Options } from "./config";
import { diagnose, type Found, type SeverityIn } from "./diagnose";
import { type Candidate, isPage } from "./discover";
import { applyEdits, type Edit } from "./excerpt";
import { looksRelevant, targetsIn } from "./targets";
import { rewrite } from "./write";

const MOST_PAGE_MB = 20;
/** The engine reports one syntax error at a time, so each takes a pass. */
const MOST_PASSES = 100;

export interface Outcome {
  /** False for a file that holds no template. */
  isChecked: boolean;
  found: Found[];
  fixed: number;
}

export async function checkFile(
  candidate: Candidate,
  options: Options,
  severityIn: SeverityIn,
  fixes: boolean,
): Promise<Outcome> {
  const { path } = candidate;
  const examine = async (text: string): Promise<Outcome> => {
    const targets = await targetsIn(candidate, text, options);
    const results = await Promise.all(targets.map((target) => diagnose(target, severityIn)));
    return {
      isChecked: candidate.isNamed || targets.length > 0,
      found: results.flat(),
      fixed: 0,
    };
  };
  try {
    const file = await readTextFile(path, isPage(path) ? MOST_PAGE_MB : MOST_FILE_MB);
    const outcome = await examine(file.text);
    return fixes ? await fix(path, file, outcome, examine) : outcome;
  } catch (problem) {
    if (!(problem instanceof UnreadableFile)) throw problem;
    const isChecked = problem.path !== path || (await looksRelevant(candidate, problem));
    const found = isChecked ? [failure(problem.path, "unreadable-file", problem.reason)] : [];
    return { isChecked, found, fixed: 0 };
  }
}

async function fix(path: string, file: TextFile, before: Outcome, examine: (text: string) => Promise<Outcome>) {
  let [text, after, fixed] = [file.text, before, 0];
  const seen = new Set([text]);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const edits: Edit[] = [];
    // A child template is fixed when it is checked itself.
    for (const { finding, source, certainEdit } of after.found) {
      const edit = finding.file === nameOf(path) && source?.text === text && (await certainEdit?.());
      if (edit) edits.push(edit);
    }
    const next = applyEdits(text, edits);
    if (seen.has(next.text)) break;
    text = next.text;
    seen.add(text);
    fixed += next.made;
    after = await examine(text);
  }
  if (fixed === 0) return before;
  try {
    await rewrite(path, file, text);
    return { ...after, fixed };
  } catch (problem) {
    const isDenied = ["EACCES", "EPERM", "EROFS"].includes((problem as NodeJS.ErrnoException).code ?? "");
    const message = say().notFixed(isDenied ? say().readOnly : reasonFor(problem));
    return { ...before, found: [failure(path, "unwritable-file", message), ...before.found] };
  }
}

/** What keeps the command from doing its work, as a finding, so that every format shows it. */
export function failure(path: string, code: "unreadable-file" | "unwritable-file", message: string): Found {
  raiseExitStatus(EXIT.failed);
  return { finding: { file: nameOf(path), severity: "error", code, message, source: "template" } };
}
