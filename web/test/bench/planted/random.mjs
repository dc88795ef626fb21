/** Choices that are the same in every run with one seed. */
export function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];

  /** Drops, doubles, swaps or changes a letter, or changes its case. */
  function typo(word) {
    const at = pick([...word.matchAll(/[A-Za-z]/g)]).index;
    const [head, letter, tail] = [word.slice(0, at), word[at], word.slice(at + 1)];
    const flipped = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
    const middle = pick(["", letter + letter, pick([..."aeinrst"]), flipped, undefined]);
    const wrong = middle === undefined ? head + tail.slice(0, 1) + letter + tail.slice(1) : head + middle + tail;
    return wrong === word || !wrong ? typo(word) : wrong;
  }
  return { pick, typo };
}
