import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type EncodingOffer, offeringEncodings } from "../files/encodings";
import { lazy } from "./lazy";

export const EncodingDialog = lazy(async () => (await import("./EncodingDialog")).EncodingDialog);

/** Gives the dialog to render, and a form of `offeringEncodings` that shows it. */
export function useEncodingOffer(): [
  ComponentChildren,
  (name: string, reading: Promise<string>) => Promise<string | undefined>,
] {
  const [offer, setOffer] = useState<EncodingOffer | undefined>(undefined);
  return [offer && <EncodingDialog {...offer} />, (name, reading) => offeringEncodings(name, reading, setOffer)];
}
