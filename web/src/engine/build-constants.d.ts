// What build/ supplies while bundling.

/** A hash of the wasm files, so that a cache never pairs old JS with new wasm. */
declare const WASM_VERSION: string;
/** A hash of worker.js, to the same end. */
declare const WORKER_VERSION: string;
/** The day of the resource catalog's newest source. */
declare const CATALOG_DATE: string;
/** Uncompressed sizes by file name, for download progress. */
declare const WASM_BYTES: Record<string, number>;

declare module "go:runtime" {
  interface Go {
    importObject: WebAssembly.Imports;
    exit(code: number): void;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** Go's wasm_exec.js, made to treat `scope` as the global object and to print through `fs`. */
  export function defineGo(scope: object, fs: object): new () => Go;
}

declare module "*.css";
