// How each kind of product looks. The engine says which kind a resource is.

import type { Product } from "../engine/protocol";

/** For the light theme and the dark. */
type Colour = [light: string, dark: string];

const TEAL: Colour = ["#0b7f86", "#4fd0d8"];
const VIOLET: Colour = ["#7048c9", "#b9a0ff"];
const ORANGE: Colour = ["#c2570c", "#ffa562"];
const BLUE: Colour = ["#1f63d1", "#7db1ff"];
const GREEN: Colour = ["#27803b", "#6fd38a"];
const PINK: Colour = ["#b92f86", "#f790cd"];
const RED: Colour = ["#bd3a3a", "#ff9595"];
const OLIVE: Colour = ["#857000", "#dcc655"];
const GREY: Colour = ["#667085", "#98a2b3"];

/** Icons are strokes on a 16 × 16 grid. */
export const PRODUCTS: Record<Product, { colour: Colour; icon: string }> = {
  internet: {
    colour: TEAL,
    icon: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M2 8h12M8 2c-3.3 3.3-3.3 8.7 0 12 3.3-3.3 3.3-8.7 0-12",
  },
  balancer: { colour: TEAL, icon: "M6 2h4v3.5H6zM8 5.5V14M3 14v-4.5h10V14" },
  gateway: { colour: VIOLET, icon: "M2.5 5.5h11L11 3M13.5 10.5h-11L5 13" },
  network: { colour: VIOLET, icon: "M6 2h4v4H6zM2 10h4v4H2zM10 10h4v4h-4zM7 6l-2.5 4M9 6l2.5 4" },
  compute: { colour: ORANGE, icon: "M2.5 2.5h11V7h-11zM2.5 9h11v4.5h-11zM5 4.75h.1M5 11.25h.1" },
  container: { colour: ORANGE, icon: "M8 1.8l5.5 3v6.4l-5.5 3-5.5-3V4.8zM2.5 4.8L8 8l5.5-3.2M8 8v6" },
  function: { colour: ORANGE, icon: "M9 1.8L3.5 9h4L7 14.2 12.5 7h-4z" },
  database: {
    colour: BLUE,
    icon: "M3 4c0-2.7 10-2.7 10 0S3 6.7 3 4v8c0 2.7 10 2.7 10 0V4M3 8c0 2.7 10 2.7 10 0",
  },
  storage: { colour: GREEN, icon: "M2.5 4c0-2.4 11-2.4 11 0s-11 2.4-11 0L4 12.7c.4 1.7 7.6 1.7 8 0L13.5 4" },
  messaging: { colour: PINK, icon: "M2 3.5h12v9H2zM2.5 4L8 8.8 13.5 4" },
  analytics: { colour: PINK, icon: "M2.5 13.5h11M4 11V8M8 11V2.5M12 11V5.5" },
  security: { colour: RED, icon: "M8 1.8l5.3 2v4c0 3.2-2.3 5.3-5.3 6.4C5 13.1 2.7 11 2.7 7.8v-4z" },
  identity: { colour: RED, icon: "M8 2.2a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4M2.8 14c.4-5.3 10-5.3 10.4 0" },
  monitoring: { colour: OLIVE, icon: "M1.5 8.5h3l2-5.5 3 10 2-4.5h3" },
  automation: { colour: GREY, icon: "M3 4l4 4-4 4M8.5 12.5H13" },
  nested: { colour: OLIVE, icon: "M8 2l6 3.2-6 3.2-6-3.2zM2 8.2l6 3.2 6-3.2M2 11l6 3.2 6-3.2" },
  other: { colour: GREY, icon: "M3 3h10v10H3z" },
};

/** By resource type. */
export type Products = Readonly<Record<string, Product>>;

export const productOf = ({ type }: { type: string }, products: Products | undefined) =>
  products && Object.hasOwn(products, type) ? products[type] : undefined;

/** Sets `--product` for the page's stylesheets. */
export const productStyle = (product: Product | undefined) =>
  product && { "--product": `light-dark(${PRODUCTS[product].colour.join(", ")})` };

/** A product's colour in the light theme, at a strength from 0 (white) to 1, for files that cannot mix colours. */
export function tint(product: Product, strength = 1): string {
  const channel = (hex: string) => Math.round(255 - (255 - Number.parseInt(hex, 16)) * strength);
  return PRODUCTS[product].colour[0].replace(/\w\w/g, (hex) => channel(hex).toString(16).padStart(2, "0"));
}
