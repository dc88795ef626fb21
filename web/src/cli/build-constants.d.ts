/** The version in package.json, which build/ supplies. */
declare const PACKAGE_VERSION: string;

/** Each code of a finding, with its explanation from core/internal/diag/codes.go. */
declare const CODES: Record<string, string>;
