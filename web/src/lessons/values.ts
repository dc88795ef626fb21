// Finds and compares values in the resolved view.

import { isRecord } from "../state/data";

const MOST_SHOWN = 160;

/** The value at a dotted path. Keys may have dots of their own, so the longest that exists is taken. */
export function valueAt(value: unknown, path: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  const [key] = Object.keys(value)
    .filter((key) => path === key || path.startsWith(`${key}.`))
    .sort((a, b) => b.length - a.length);
  if (key === undefined) return undefined;
  const inner = (value as Record<string, unknown>)[key];
  return key === path ? inner : valueAt(inner, path.slice(key.length + 1));
}

/** Null means "absent", and 40 equals "40", as they do for a property. */
export function matches(expected: unknown, actual: unknown): boolean {
  const choices = choicesOf(expected);
  if (choices) return choices.some((choice) => matches(choice, actual));
  const parts = partsOf(expected);
  if (parts) return parts.every((part) => contains(actual, part));
  const [wanted, found] = [expected ?? null, actual ?? null];
  if (wanted === null || found === null) return wanted === found;
  if (typeof wanted !== "object" || typeof found !== "object") {
    return typeof wanted !== "object" && typeof found !== "object" && String(wanted) === String(found);
  }
  if (Array.isArray(wanted) !== Array.isArray(found)) return false;
  const [left, right] = [new Map(Object.entries(wanted)), new Map(Object.entries(found))];
  return [...left.keys(), ...right.keys()].every((key) => matches(left.get(key), right.get(key)));
}

/** As it might be written in YAML. Of several choices, the first. */
export function show(value: unknown): string {
  const write = (value: unknown): string => {
    const choices = choicesOf(value);
    if (choices) return write(choices[0]);
    if (Array.isArray(value)) return `[${value.map(write).join(", ")}]`;
    if (!isRecord(value)) return value === "" ? '""' : String(value);
    const attribute = value["Fn::GetAtt"];
    if (typeof value.Ref === "string") return `!Ref ${value.Ref}`;
    if (Array.isArray(attribute)) return `!GetAtt ${attribute.map(write).join(".")}`;
    const entries = Object.entries(value).map(([key, item]) => `${key}: ${write(item)}`);
    return `{${entries.join(", ")}}`;
  };
  const text = write(value);
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
}

/** For `{contains: …}`, what must be in the value. */
export function partsOf(value: unknown): unknown[] | undefined {
  return isRecord(value) && Object.keys(value).join() === "contains" ? [value.contains].flat() : undefined;
}

/** A text contains its pieces, and a list its items. */
export function contains(whole: unknown, part: unknown): boolean {
  if (Array.isArray(whole)) return whole.some((item) => matches(part, item));
  return typeof whole === "string" && whole.includes(String(part));
}

export function firstChoice(value: unknown): unknown {
  return choicesOf(value)?.[0] ?? value;
}

function choicesOf(value: unknown): unknown[] | undefined {
  return isRecord(value) && Object.keys(value).length === 1 && Array.isArray(value.anyOf) ? value.anyOf : undefined;
}
