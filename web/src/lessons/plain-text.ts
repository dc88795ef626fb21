import type { MarkedToken } from "marked";

/** What some inline Markdown reads as, without its styles and links. */
export function plainText(tokens: MarkedToken[]): string {
  const textOf = (token: MarkedToken) => {
    if ("tokens" in token && token.tokens) return plainText(token.tokens as MarkedToken[]);
    if (token.type === "text") return decodeEntities(token.text);
    return "text" in token ? token.text : "";
  };
  return tokens.map(textOf).join("");
}

/** The browser knows the names. It is only ever shown one entity, which can hold no markup. */
export function decodeEntities(text: string): string {
  const decode = (entity: string) =>
    new DOMParser().parseFromString(`.${entity}`, "text/html").body.textContent.slice(1);
  return text.replace(/&#?[a-z\d]{1,32};/gi, decode);
}
