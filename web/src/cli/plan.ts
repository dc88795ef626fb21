import type { Change, ChangeDetail, Diagnostic } from "../engine/types";
import { type Entry, entriesOf, explain, FATES, type Fate, fateOf, subjectOf, upshotOf } from "../panes/changes/fates";
import { messages } from "../panes/changes/messages";
import type { Command } from "./arguments";
import { ask } from "./engine";
import { isError, report } from "./findings";
import { PARAMETER_OPTIONS, parametersOf, STANDARD_INPUT_NOTE } from "./parameters";
import { nameOf, readText } from "./read";
import { printJson, printLines } from "./terminal";

const words = messages.en;

const SIGNS: Record<Fate, string> = { remove: "-", replace: "!", mayReplace: "?", modify: "~", add: "+" };

export const plan: Command = {
  operands: ["OLD", "NEW"],
  summary: "List what an update from OLD to NEW would change",
  options: {
    format: { value: ["text", "json"], help: "The output's format (default: text)" },
    ...PARAMETER_OPTIONS,
    "old-parameter": { value: "NAME=VALUE", help: "As -p, for OLD only" },
    "old-parameters-file": { value: "FILE", help: "As --parameters-file, for OLD only" },
  },
  notes: [
    STANDARD_INPUT_NOTE,
    "Values go to both templates, unless an --old- option gives OLD another. To plan a change of value:",
    "  rosplay plan web.yaml web.yaml --old-parameter Size=2 -p Size=5",
  ],
  async run(call) {
    const [oldPath = "-", newPath = "-"] = call.operands;
    const parameters = await parametersOf(call);
    const oldParameters = { ...parameters, ...(await parametersOf(call, "old-")) };
    const before = { template: await readText(oldPath), parameters: oldParameters };
    const after = { template: await readText(newPath), parameters };
    const { changes, diagnostics } = await ask("plan", { before, after });
    const findings = diagnostics.map((found) => ({
      file: nameOf(isOld(found) ? oldPath : newPath),
      ...found,
    }));
    if (call.last("format") === "json") printJson({ changes, diagnostics: findings });
    // After an error, an empty list does not mean that nothing would change.
    else if (changes.length > 0 || !findings.some(isError)) printLines(linesOf(changes));
    report(findings);
  },
};

/** Only its message tells which side a fault in the parameters is on. */
function isOld({ source, message }: Diagnostic): boolean {
  return source === "before" || message.startsWith("Before the update:");
}

function linesOf(changes: Change[]): string[] {
  if (changes.length === 0) return [words.noChanges];
  const counts = FATES.flatMap((fate) => {
    const count = changes.filter((change) => fateOf(change) === fate).length;
    return count > 0 ? words.counts[fate](count) : [];
  });
  return [...entriesOf(changes).flatMap(entryLines), "", `${words.plan}: ${counts.join(", ")}.`];
}

function entryLines({ title, change, fate }: Entry): string[] {
  const notes = [upshotOf(change, words), ...(change.details ?? []).map(detailLine)].filter(Boolean);
  return [`${SIGNS[fate]} ${words.fates[fate]} ${title} (${change.type})`, ...notes.map((note) => `    ${note}`)];
}

function detailLine(detail: ChangeDetail): string {
  const { before, after, evaluation } = detail;
  const absent = `(${evaluation === "Dynamic" ? words.notYetKnown : words.unset})`;
  const shown = (value: string | undefined, otherwise: string) => (value === undefined ? otherwise : value || '""');
  const values =
    before === undefined && after === undefined
      ? ""
      : `${shown(before, `(${words.unset})`)} -> ${shown(after, absent)}. `;
  const subject = subjectOf(detail);
  return `${subject ? `${subject}: ` : ""}${values}${explain(detail, words)}`;
}
