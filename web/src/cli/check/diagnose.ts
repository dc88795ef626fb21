import type { Diagnostic } from "../../engine/types";
import { ask } from "../engine";
import type { Finding } from "../findings";
import { nameOf } from "../read";
import type { Options } from "./config";
import type { Edit, Excerpt, Lines } from "./excerpt";
import type { Target } from "./targets";

/** A finding in the terms of the file on disk. */
export interface Found {
  finding: Finding;
  /** The file's text, if it may be shown: a parameters file can hold secrets. */
  source?: Lines;
  /** Gives the finding's fix, if it needs nobody's judgement. */
  certainEdit?(): Promise<Edit | undefined>;
}

/** The severity that the configuration gives a code in the file at `path`, if any. */
export type SeverityIn = (path: string, code: string) => Promise<Options["severity"][string] | undefined>;

export async function diagnose(target: Target, severityIn: SeverityIn): Promise<Found[]> {
  const { template, parameters } = target;
  const files = Object.fromEntries([...target.files].map(([name, { text }]) => [name, text]));
  const request = { template: template.text, parameters, files };
  const { diagnostics } = await ask("check", request);
  const found = diagnostics.map(async (diagnostic) => {
    const excerpt = target.files.get(diagnostic.file ?? "") ?? template;
    const severity = (await severityIn(excerpt.path, diagnostic.code)) ?? diagnostic.severity;
    return severity === "off" ? [] : place({ ...diagnostic, severity }, excerpt);
  });
  return (await Promise.all(found)).flat();
}

function place({ fix, ...diagnostic }: Diagnostic, excerpt: Excerpt): Found {
  const file = nameOf(excerpt.path);
  const finding: Finding = Object.assign({ file }, diagnostic, excerpt.place(diagnostic), { file });
  const edit = fix && excerpt.edit(fix);
  if (!edit) return { finding, source: excerpt.file };
  finding.fix = { title: fix.title, text: edit.text, ...excerpt.file.locate(edit.from, edit.to) };
  const certainEdit = async () => {
    const fixes = [{ code: diagnostic.code, span: excerpt.lines.spanOf(fix), text: fix.text }];
    return (await ask("judgeFixes", { template: excerpt.text, fixes })).certain[0] ? edit : undefined;
  };
  return { finding, source: excerpt.file, certainEdit };
}
