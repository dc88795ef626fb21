import { DecodeError } from "./decode";

/** Labels for TextDecoder, by the names that a DecodeError gives. */
export const LEGACY_ENCODINGS: Record<string, string> = {
  "GBK (GB 18030)": "gb18030",
  Big5: "big5",
  Shift_JIS: "shift_jis",
  "EUC-JP": "euc-jp",
  "EUC-KR": "euc-kr",
  "Windows-1252 (Latin-1)": "windows-1252",
};

/** A file in an older encoding, which is opened only once the user has seen how it reads. */
export interface EncodingOffer {
  name: string;
  bytes: Uint8Array;
  likeliest: string;
  /** Undefined declines. */
  answer(text: string | undefined): void;
}

/** The text that `reading` gives, or else that which the user accepts in the offer that `show` gets. */
export async function offeringEncodings(
  name: string,
  reading: Promise<string>,
  show: (offer: EncodingOffer | undefined) => void,
): Promise<string | undefined> {
  try {
    return await reading;
  } catch (problem) {
    if (!(problem instanceof DecodeError) || !problem.bytes) throw problem;
    const { bytes, encoding: likeliest } = problem;
    const text = await new Promise<string | undefined>((answer) => show({ name, bytes, likeliest, answer }));
    show(undefined);
    return text;
  }
}
