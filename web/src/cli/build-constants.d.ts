/** The version in package.json, which build/ supplies. */
declare const PACKAGE_VERSION: string;
