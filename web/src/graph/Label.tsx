import { measure } from "./text";

interface LabelProps {
  text: string;
  /** The type size that the layout measured it at. */
  size: number;
  x?: number;
  y: number;
  anchor?: "start" | "middle" | "end";
  class?: string;
}

/** Text held to the width that the layout gave it, so that it fits whichever fonts the reader has. */
export function Label({ text, size, anchor, ...place }: LabelProps) {
  const width = Math.round(measure(text, size) * 10) / 10;
  return (
    <text {...place} text-anchor={anchor ?? "start"} textLength={width} lengthAdjust="spacingAndGlyphs">
      {text}
    </text>
  );
}
