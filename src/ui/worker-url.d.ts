// See scripts/worker-chunks.ts.
declare module '*?worker-url' {
  const url: string;
  export default url;
}
