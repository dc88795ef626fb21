// What build/embed.go supplies.

/** A hash of embed-app.js and its parts. */
declare const EMBED_VERSION: string;
/** Every style of embed-app.js, those of its lazy parts included. Only app.tsx may use it. */
declare const EMBED_STYLES: string;
