import type { Input, View } from "../engine/types";
import { LANGUAGES, type Language } from "../i18n/language";
import { readWork } from "../share/validate";
import { PANE_NAMES, type PaneName } from "../state/session";
import { type Attribute, languageOf, readChoice, readHeight, readTheme, THEMES } from "./appearance";
import { messages } from "./messages";

const VIEWS = ["expanded", "resolved"] as const;
/** Likely guesses, which would otherwise do nothing and not say why. */
const MISNAMED = { "read-only": "readonly", language: "lang", params: "parameters" };

export interface Options {
  panes?: readonly PaneName[];
  view?: View;
  parameters?: Record<string, unknown>;
  readOnly: boolean;
  language: Language;
  /** One for each bad attribute, which counts as absent. */
  complaints: string[];
}

export function readOptions(element: Element): Options {
  const language = languageOf(element);
  const text = messages[language];
  const complaints = Object.entries(MISNAMED).flatMap(([wrong, right]) =>
    element.hasAttribute(wrong) ? [text.misnamed(wrong, right)] : [],
  );
  function read<T>(name: Attribute, parse: (value: string) => T | undefined, advice: string): T | undefined {
    const value = element.getAttribute(name);
    // Templating languages write an empty attribute for a value that is not set.
    if (!value?.trim()) return undefined;
    const parsed = parse(value);
    // Bad parameters may still hold a password.
    if (parsed === undefined) complaints.push(text.ignored(name === "parameters" ? name : quote(name, value)) + advice);
    return parsed;
  }
  const oneOf = (choices: readonly string[]) => text.oneOf(choices.join(", "));
  const languages = Object.keys(LANGUAGES);

  const panes = read("panes", readPanes, text.someOf(PANE_NAMES.join(", ")));
  const view = read("view", (value) => readChoice(value, VIEWS), oneOf(VIEWS));
  const parameters = read("parameters", readParameters, text.jsonObject);
  const flag = read("readonly", (value) => readChoice(value, ["readonly", "true", "false"]), oneOf(["true", "false"]));
  read("theme", readTheme, oneOf(Object.keys(THEMES)));
  read("lang", (value) => readChoice(value.split(/[-_]/)[0] ?? "", languages), oneOf(languages));
  read("height", readHeight, text.length);
  const readOnly = flag ? flag !== "false" : element.getAttribute("readonly")?.trim() === "";
  return { panes, view, parameters, readOnly, language, complaints };
}

/** Room is short, so the form comes only with something to put in it. */
export function defaultPanes({ template, parameters }: Input): PaneName[] {
  const hasParameters = template.includes("Parameters") || Object.keys(parameters ?? {}).length > 0;
  return ["source", ...(hasParameters ? (["parameters"] as const) : []), "output", "graph", "problems"];
}

function readPanes(value: string): PaneName[] | undefined {
  const panes = (value.match(/[^\s,]+/g) ?? []).map((name) => readChoice(name, PANE_NAMES));
  return panes.length > 0 && panes.every((pane) => pane !== undefined) ? panes : undefined;
}

function readParameters(value: string): Record<string, unknown> | undefined {
  try {
    return readWork({ template: "", parameters: JSON.parse(value) ?? [] })?.parameters;
  } catch {
    return undefined;
  }
}

function quote(name: string, value: string): string {
  return `${name}="${value.length > 60 ? `${value.slice(0, 60)}…` : value}"`;
}
