// Parameters files, as data. There is no DOM here: the command reads them the same way.

import { isRecord } from "../state/data";

export type ParameterValues = Record<string, unknown>;
export type ParameterFileFormat = "json" | "yaml" | "ros";

/** Says why data is not a parameters file, and what to write. */
export class ParameterFileError extends Error {}

const SHAPES = 'Write a map such as {"Name": "value"}, or a list of {"ParameterKey": …, "ParameterValue": …}.';

/** Takes a map of values, or ROS's ParameterKey/ParameterValue list, alone or under `Parameters`. */
export function parametersFromData(data: unknown): ParameterValues {
  // Unlike assignment, this makes `__proto__` a key like any other.
  return Object.fromEntries(entriesOf(data));
}

export function parametersToText(values: ParameterValues, format: ParameterFileFormat): string {
  const entries = Object.entries(values);
  if (format === "yaml" && entries.length > 0) {
    return entries.map(([name, value]) => `${yamlKey(name)}: ${yamlValue(value)}\n`).join("");
  }
  const list = entries.map(([name, value]) => ({
    ParameterKey: name,
    ParameterValue: value === null ? null : asText(value),
  }));
  return `${JSON.stringify(format === "ros" ? list : values, null, 2)}\n`;
}

/** A value as a user would type it. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function entriesOf(data: unknown): [string, unknown][] {
  if (Array.isArray(data)) return entriesOfList(data);
  if (data === null || data === undefined) throw new ParameterFileError(`The file is empty. ${SHAPES}`);
  if (!isRecord(data)) throw new ParameterFileError(`The file holds a single value. ${SHAPES}`);
  if (Object.hasOwn(data, "ROSTemplateFormatVersion")) {
    throw new ParameterFileError(`This is a template, not a parameters file. ${SHAPES}`);
  }
  const wrapped = data.Parameters;
  if (Array.isArray(wrapped) && wrapped.some((item) => isRecord(item) && Object.hasOwn(item, "ParameterKey"))) {
    return entriesOfList(wrapped);
  }
  return Object.entries(data);
}

function entriesOfList(list: unknown[]): [string, unknown][] {
  const values = new Map<string, unknown>();
  for (const [index, item] of list.entries()) {
    const place = `Item ${index + 1} of the list`;
    if (!isRecord(item) || typeof item.ParameterKey !== "string") {
      throw new ParameterFileError(`${place} needs a ParameterKey, as text. ${SHAPES}`);
    }
    const name = JSON.stringify(item.ParameterKey);
    if (!Object.hasOwn(item, "ParameterValue")) {
      throw new ParameterFileError(`${place}, ${name}, has no ParameterValue. Add one, or remove the item.`);
    }
    if (values.has(item.ParameterKey)) throw new ParameterFileError(`${place} repeats ${name}. Remove one of the two.`);
    values.set(item.ParameterKey, item.ParameterValue);
  }
  return [...values];
}

function yamlKey(name: string): string {
  const isPlain = /^[a-z]\w*(::\w+)*$/i.test(name) && !/^(true|false|yes|no|on|off|null)$/i.test(name);
  return isPlain ? name : yamlValue(name);
}

/** JSON is YAML, once the characters that YAML 1.1 forbids or reads as line breaks are escaped. */
function yamlValue(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
