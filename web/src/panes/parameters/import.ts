import { mark, unmark, valueOrText } from "../../engine/exact";
import type { Form } from "../../engine/protocol";
import { decodeReply } from "../../engine/reply";
import type { Diagnostic } from "../../engine/types";
import { decodeText } from "../../files/decode";
import { ParameterFileError, type ParameterValues, parametersFromData } from "../../parameters/file";
import type { Session } from "../../state/session";

const located = ({ line, message }: Diagnostic) => (line ? `Line ${line}: ${message}` : message);

/** The values of a parameters file, as written, and what may be a slip in it. Throws if it cannot be read. */
export async function readParameters(
  session: Session,
  form: Form,
  file: File,
): Promise<{ values: ParameterValues; warnings: string[] }> {
  const { text } = decodeText(new Uint8Array(await file.arrayBuffer()));
  const { value, diagnostics } = decodeReply<"readData">(mark(await session.engine.callForText("readData", { text })));
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new Error(located(error));
  try {
    const entries = Object.entries(parametersFromData(value)).map(([key, marked]) => {
      const name = String(valueOrText(key));
      const isList = form.fields.some((field) => field.name === name && field.type === "CommaDelimitedList");
      return [name, isList && Array.isArray(marked) ? marked.map(valueOrText) : valueOrText(marked)];
    });
    return { values: Object.fromEntries(entries), warnings: diagnostics.map(located) };
  } catch (problem) {
    throw problem instanceof ParameterFileError ? new ParameterFileError(unmark(problem.message)) : problem;
  }
}
