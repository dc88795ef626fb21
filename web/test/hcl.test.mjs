import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support/sources.mjs";

const { scanHcl } = await importSource("web/src/editor/hcl.ts");

function colours(text) {
  const painted = [];
  scanHcl(text, (from, to, colour) => from < to && painted.push(`${colour[0]}${colour[2]} ${text.slice(from, to)}`));
  return painted.join(" | ");
}

for (const [text, expected] of [
  ['resource "a" "b" { n = 1.5 # x', 'fn resource | sr "a" | sr "b" | ky n | cn 1.5 | cm # x'],
  ['a = "x${f({}, "#")}$${y}\\""', 'ky a | sr "x | pn ${ | fn f | sr "#" | pn } | sr $${y}\\""'],
  [
    's = <<-E\n # "${var.count}\n E\nb = a == true',
    'ky s | sr <<-E\n # " | pn ${ | fn var | pn } | sr \n E | ky b | cn true',
  ],
  ['a = "open\nb = 1 /* c', 'ky a | sr "open | ky b | cn 1 | cm /* c'],
]) {
  test(`colours ${JSON.stringify(text)}`, () => assert.equal(colours(text), expected));
}
