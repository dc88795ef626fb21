// What the form shows for a parameter, from its declaration and the supplied values.

import type { Field, Form, Localized } from "../engine/protocol";
import type { Language } from "../i18n/language";

export type ParameterValues = Record<string, unknown>;

/** A value as a user would type it. */
const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** The text in the reader's language, else in English, else the default one, else the first. */
export function localize(texts: Localized, language: Language): string | undefined {
  const written = texts.filter(([, text]) => text.trim() !== "");
  const tagged = (wanted: string) => written.find(([tag]) => tag.toLowerCase().replace("_", "-") === wanted);
  const inLanguage = (wanted: string) =>
    tagged(wanted) ?? written.find(([tag]) => tag.toLowerCase().split(/[-_]/)[0] === wanted);
  const simplified = language === "zh" ? tagged("zh-cn") : undefined;
  return (simplified ?? inLanguage(language) ?? inLanguage("en") ?? tagged("default") ?? written[0])?.[1];
}

/** The value that the form shows, as a user would type it: null for null, and undefined for no value at all. */
export function textOf(field: Field, values: ParameterValues): string | null | undefined {
  if (!Object.hasOwn(values, field.name)) return field.proposed ?? field.default;
  const value = values[field.name];
  if (value === null) return null;
  return field.type === "CommaDelimitedList" && Array.isArray(value) ? value.map(asText).join(",") : asText(value);
}

/** Undefined takes the supplied value away. */
export function withValue(values: ParameterValues, name: string, value: unknown): ParameterValues {
  if (value !== undefined) return { ...values, [name]: value };
  return Object.fromEntries(Object.entries(values).filter(([key]) => key !== name));
}

export function pseudoField({ name, choices }: Form["pseudo"][number]): Field {
  return {
    name,
    choices,
    type: "String",
    span: [0, 0],
    label: [],
    description: [],
    placeholder: [],
    constraintDescription: [],
  };
}

/** The supplied names that mean nothing to this template. */
export function undeclaredNames(form: Form, values: ParameterValues): string[] {
  const known = new Set([...form.fields, ...form.pseudo].map(({ name }) => name));
  return Object.keys(values).filter((name) => !known.has(name));
}

/** An undeclared value stays behind too: it may be a secret whose parameter has been renamed. */
export function exportable(form: Form, values: ParameterValues) {
  const secret = form.fields
    .filter(({ name, secret }) => secret && Object.hasOwn(values, name))
    .map(({ name }) => name);
  const undeclared = undeclaredNames(form, values);
  const leftOut = new Set([...secret, ...undeclared]);
  const kept = Object.fromEntries(Object.entries(values).filter(([name]) => !leftOut.has(name)));
  return { kept, secret, undeclared };
}
