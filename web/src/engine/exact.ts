// JavaScript would turn 8.0 into 8, round a long account ID and move the key "1" to the front, and ROS tells all
// those apart. So from a parameters file to the engine they travel in strings, behind a mark that no file can know.
const MARK = `${crypto.getRandomValues(new Uint32Array(4)).join("-")}_`;
const MARKED = new RegExp(`"${MARK}(text)?([^"]+)"`, "g");
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function mark(json: string): string {
  return json.replace(STRING_OR_NUMBER, (token) => {
    if (token.startsWith('"')) return /^"\d+"$/.test(token) ? `"${MARK}text${token.slice(1)}` : token;
    const survives = String(Number(token)) === token && Math.abs(Number(token)) <= Number.MAX_SAFE_INTEGER;
    return survives ? token : `"${MARK}${token}"`;
  });
}

export function unmark(json: string): string {
  return json.replace(MARKED, (_, isText, token) => (isText ? `"${token}"` : token));
}

/** Marked data as a plain value or, where JavaScript cannot hold that exactly, as the text a user would type for it. */
export function valueOrText(marked: unknown): unknown {
  const json = unmark(JSON.stringify(marked));
  const value = JSON.parse(json);
  return JSON.stringify(value) === json ? value : json;
}
