export interface DecodedText {
  /** Without the byte order mark. Line ends are as they were. */
  text: string;
  encoding: string;
}

const BYTE_ORDER_MARKS: [encoding: string, mark: number[]][] = [
  ["UTF-32", [0xff, 0xfe, 0, 0]],
  ["UTF-32", [0, 0, 0xfe, 0xff]],
  ["UTF-8", [0xef, 0xbb, 0xbf]],
  ["UTF-16LE", [0xff, 0xfe]],
  ["UTF-16BE", [0xfe, 0xff]],
];

const SAVE_AGAIN = "Save it as UTF-8 and try again.";

/** Says why bytes were not read as text. `encoding` is what they appear to be, if they are text at all. */
export class DecodeError extends Error {
  constructor(
    readonly reason: "binary" | "unsupported" | "damaged",
    readonly encoding = "",
    /** Given if they can be read in an older encoding, once the user has agreed to one. */
    readonly bytes?: Uint8Array,
  ) {
    super(
      {
        binary: "This is not a text file.",
        unsupported: `This file is not UTF-8: it looks like ${encoding}. ${SAVE_AGAIN}`,
        damaged: `This file is ${encoding} with invalid bytes in it. ${SAVE_AGAIN}`,
      }[reason],
    );
  }
}

/**
 * Reads UTF-8 and UTF-16. Older encodings accept one another's bytes, so a guess could silently
 * garble a name or a script: those are refused, with the likeliest name.
 */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, i) => bytes[i] === byte))?.[0];
  if (marked === "UTF-32") throw new DecodeError("unsupported", marked);
  const encoding = marked ?? unmarkedUtf16(bytes) ?? "UTF-8";
  const text = tryDecode(bytes, encoding);
  if (encoding === "UTF-8" ? bytes.includes(0) : text?.includes("\0")) throw new DecodeError("binary");
  if (text !== undefined) return { text, encoding };
  if (encoding !== "UTF-8" || marked || isMostlyUtf8(bytes)) throw new DecodeError("damaged", encoding);
  throw new DecodeError("unsupported", guessLegacyEncoding(bytes), bytes);
}

function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A template is mostly ASCII, which in UTF-16 has a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const zerosAt = (parity: number) => bytes.reduce((sum, byte, i) => sum + Number(byte === 0 && i % 2 === parity), 0);
  if (!bytes.includes(0)) return undefined;
  if (zerosAt(1) > bytes.length / 4) return "UTF-16LE";
  return zerosAt(0) > bytes.length / 4 ? "UTF-16BE" : undefined;
}

function count(text: string | undefined, pattern: RegExp): number {
  return text?.match(pattern)?.length ?? 0;
}

function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  return count(text, /\P{ASCII}/gu) > 4 * count(text, /\uFFFD/g);
}

function guessLegacyEncoding(bytes: Uint8Array): string {
  const isRichIn = (letters: RegExp, encoding: string) => {
    const text = tryDecode(bytes, encoding);
    return count(text, letters) > count(text, /\P{ASCII}/gu) / 3;
  };
  const kana = /[\u3041-\u30ff]/g;
  const japanese = ["Shift_JIS", "EUC-JP"].find((encoding) => isRichIn(kana, encoding));
  if (japanese) return japanese;
  // Western text has lone accented letters among ASCII; East Asian text has runs of high bytes.
  const high = bytes.filter((byte) => byte > 127).length;
  const inRuns = bytes.filter((byte, i) => byte > 127 && Math.max(bytes[i - 1] ?? 0, bytes[i + 1] ?? 0) > 127).length;
  if (inRuns < high / 2) return "Windows-1252 (Latin-1)";
  // Everyday GBK has both bytes of a character high; two in five Big5 characters end in an ASCII byte.
  const characters = count(tryDecode(bytes, "Big5"), /\P{ASCII}/gu);
  return high < characters * 1.85 ? "Big5" : "GBK (GB 18030)";
}
