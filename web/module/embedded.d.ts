// What build.js puts inside the bundles.
declare module 'embedded:wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'embedded:wasm-gzip' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.jsonl' {
  const lines: string;
  export default lines;
}

declare const WORKER_SOURCE: string;
