// Text is measured by estimate, not by a browser, so that the page and Node draw the same picture.

const INVISIBLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;

/** Shows control characters as symbols (␊). They would break an export, or reorder the text around them. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (c) => (c < " " ? String.fromCharCode(0x2400 + c.charCodeAt(0)) : "\ufffd"));
}

/** "ALIYUN::ECS::VPC" without the prefix that nearly all types share. */
export function shortType(type: string): string {
  return type.replace(/^ALIYUN::(?=.)/, "");
}

/** Widths in em that suit the common system fonts; the first match counts. */
const WIDTHS: [RegExp, number][] = [
  [/[ijlI.,:;'|! ]/, 0.31],
  [/[ftr()[\]/\\-]/, 0.43],
  [/[mwMW@%…]/, 0.95],
  [/[A-Z#&]/, 0.7],
  [/[ -~×]/, 0.6],
  [/\p{M}/u, 0],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[\u0080-\u052f]/, 0.75],
];
const widthOf = (character: string) => WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1;
const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => widthOf(String.fromCharCode(code)));

export function measure(text: string, size: number): number {
  let width = 0;
  for (const character of text) width += ASCII_WIDTHS[character.charCodeAt(0)] ?? widthOf(character);
  return width * size;
}

/** How many of the characters fit in `room`. */
function fitting(characters: string[], size: number, room: number): number {
  let used = 0;
  const over = characters.findIndex((character) => {
    used += measure(character, size);
    return used > room;
  });
  return over < 0 ? characters.length : over;
}

/** Drops the middle of a text that is too long: similar names mostly differ at their ends. */
export function shorten(text: string, size: number, room: number): string {
  if (measure(text, size) <= room) return text;
  const characters = [...text];
  const half = (room - size) / 2;
  const head = fitting(characters, size, half);
  const tail = fitting(characters.toReversed(), size, half);
  return `${characters.slice(0, head).join("")}…${characters.slice(characters.length - tail).join("")}`;
}

/** One line, or two that break between words (as in camelCase) where that is possible. */
export function wrap(text: string, size: number, room: number): string[] {
  if (measure(text, size) <= room) return [text];
  const characters = [...text];
  const most = fitting(characters, size, room);
  const least = characters.length - fitting(characters.toReversed(), size, room);
  const middle = Math.min(most, Math.ceil(characters.length / 2));
  const wordStarts = Array.from({ length: most }, (_, i) => i + 1)
    .filter((i) => i >= Math.min(least, most * 0.6))
    .filter((i) => /^([^A-Z][A-Z]|.[A-Z][a-z]|[-_ .])/.test(characters.slice(i - 1, i + 2).join("")));
  const cut = wordStarts.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0] ?? middle;
  return [characters.slice(0, cut).join(""), shorten(characters.slice(cut).join(""), size, room)];
}
