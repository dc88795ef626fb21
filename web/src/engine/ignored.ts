// What a caller of the library passes and the engine would never see: a misspelled field, or a value that JSON loses.

import { type Fields, REQUEST_FIELDS } from "./request-fields";
import type { Diagnostic } from "./types";

const WORDS = {
  en: {
    unknown: (path: string, fields: string[]) => `${path} is ignored. The fields here are ${fields.join(", ")}.`,
    notData: (path: string, kind: string) =>
      `The content of ${path} (${kind}) is lost, since a request is sent as JSON. Pass a plain object, array or value.`,
    notFinite: (path: string, number: number) =>
      `${path} is ${number}, which JSON turns into null. Pass a finite number.`,
  },
  zh: {
    unknown: (path: string, fields: string[]) => `${path} 已被忽略。此处可用的字段有 ${fields.join("、")}。`,
    notData: (path: string, kind: string) =>
      `请求以 JSON 发送，${path}（${kind}）的内容会丢失。请传入普通的对象、数组或值。`,
    notFinite: (path: string, number: number) => `${path} 是 ${number}，在 JSON 中会变成 null。请传入有限的数字。`,
  },
  ja: {
    unknown: (path: string, fields: string[]) =>
      `${path} は無視されます。ここで使えるフィールドは ${fields.join("、")} です。`,
    notData: (path: string, kind: string) =>
      `リクエストは JSON で送られるため、${path}（${kind}）の内容は失われます。通常のオブジェクト、配列、値を渡してください。`,
    notFinite: (path: string, number: number) =>
      `${path} は ${number} で、JSON では null になります。有限の数値を渡してください。`,
  },
};

const MOST_WARNINGS = 100;
const KEPT_BY_JSON = ["Undefined", "Null", "Boolean", "Number", "String", "Object", "Array"];

type Path = (string | number)[];

export interface Ignored {
  warning: Diagnostic;
  /** The place in `operations` of what it is about. */
  operation: number;
}

/** `request` has been written as JSON, so it has no cycle. */
export function ignoredIn(method: string, request: unknown): Ignored[] {
  const language = (request as { language?: string } | undefined)?.language;
  const words = language === "zh" || language === "ja" ? WORDS[language] : WORDS.en;
  const found: Ignored[] = [];

  function warn(path: Path, say: (path: string) => string): void {
    if (found.length === MOST_WARNINGS) return;
    const shown = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
    const elsewhere = method === "simulate" ? "scenario" : path[0] === "before" ? "before" : "template";
    const source = path.includes("parameters") ? "parameters" : elsewhere;
    const warning = { severity: "warning", code: "invalid-request", message: say(`request${shown}`), source } as const;
    found.push({ warning, operation: path[0] === "operations" && typeof path[1] === "number" ? path[1] : 0 });
  }

  function visit(value: unknown, fields: Fields, path: Path): void {
    if (typeof (value as { toJSON?: unknown } | null)?.toJSON === "function") return;
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (typeof value === "number" && !Number.isFinite(value)) warn(path, (at) => words.notFinite(at, value));
    else if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, fields, [...path, index]);
    else if (kind === "Object" || kind === "Module") visitFields(value as object, fields, path);
    else if (!KEPT_BY_JSON.includes(kind)) warn(path, (at) => words.notData(at, kind));
  }

  function visitFields(object: object, fields: Fields, path: Path): void {
    const names = Object.keys(fields ?? {});
    for (const [key, value] of Object.entries(object)) {
      // The engine reads field names in any case.
      const name = names.find((known) => known.toLowerCase() === key.toLowerCase());
      if (!fields || name) visit(value, (name && fields?.[name]) || null, [...path, key]);
      else if (value !== undefined) warn([...path, key], (at) => words.unknown(at, names));
    }
  }

  visit(request, REQUEST_FIELDS[method] ?? null, []);
  return found;
}
