/** Line breaks, colours and links, which the ROS console renders and many templates write into descriptions. */
const CONSOLE_MARKUP = /<(br\s*\/?|\/br|font\s[^<>]*|a\s+href=[^<>]*)>/i;
const LINK = /<a\s+href=['"]?([^'"\s<>]*)[^<>]*>(.*?)<\/a>/gis;
const BREAK = /\s*<\/?(br|p)\s*\/?>\s*/gi;
const STYLE = /<\/?(a|b|font|span)(\s[^<>]*)?>/gi;
/** The search for a link's end is not linear, and no real description is this long. */
const LONGEST = 10_000;

/** A description written for the console, as plain text. Any other is left as it is, angle brackets and all. */
export function withoutConsoleMarkup(description: string): string {
  if (description.length > LONGEST || !CONSOLE_MARKUP.test(description)) return description;
  return description.replace(LINK, "$2 ($1)").replace(STYLE, "").replace(BREAK, "\n");
}
