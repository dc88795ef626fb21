import { indentService } from "@codemirror/language";

/** A line's indentation with its list dashes, and the last of those dashes. */
const LEAD = /^ *(- +)*/;
/** What ends so has its value on the next lines: a key, a bracket, a tag such as `!Select`, an anchor, or a block scalar's `|`. */
const OPENS = /([:[{]|(^| )([!&]\S+|[|>][-+\d]*))$/;
const HAS_KEY = /^[^"'[{!].*?:( |$)|^(["']).*?\2:( |$)/;

/**
 * Indents the line after Enter from the line before it. The grammar's own rule reads the syntax tree, which in
 * half-typed YAML leaves the children of `Resources:` level with it.
 */
export const yamlIndent = indentService.of((context, position) => {
  // Null leaves a line as it is: in YAML, indenting existing text again would change its meaning.
  if (context.simulatedBreak !== position) return null;
  const text = context.state.sliceDoc(context.state.doc.lineAt(position).from, position);
  const [lead = "", dash = ""] = LEAD.exec(text) ?? [];
  const content = text.slice(lead.length).replace(/ #.*/, "").trimEnd();
  if (text.trim() === "" || content.startsWith("#")) return null;
  const column = HAS_KEY.test(content) ? lead.length : lead.length - dash.length;
  return OPENS.test(content) ? column + context.unit : column;
});
