// MicroPython cannot catch a JavaScript exception, so every call that can throw wears one of these.
export const attempt = (action, fallback) => (...values) => {
  try {
    return action(...values) ?? fallback;
  } catch {
    return fallback;
  }
};
export const succeeds = (action) => attempt((...values) => (action(...values), true), false);
export const resolves = (action) => (...values) =>
  (async () => action(...values))().then(() => true, () => false);

// MicroPython reads an escaped surrogate pair as two broken characters.
export const unescaped = (text) =>
  (/\\ud[89ab]/i.test(text) && attempt(() => JSON.stringify(JSON.parse(text)))()) || text;
