declare module "ogv/dist/*.wasm" {
  const path: string;
  export default path;
}
declare module "ogv/dist/*-wasm.js" {
  export type Decoder = {
    readonly audioFormat: { readonly channels: number; readonly rate: number } | null;
    /** What the last packet came to, channel by channel. */
    audioBuffer: Float32Array<ArrayBuffer>[] | null;
    init(done: () => void): void;
    processHeader(packet: Uint8Array, done: () => void): void;
    processAudio(packet: Uint8Array, done: () => void): void;
  };
  export default function open(options: { wasmBinary: Uint8Array }): Promise<Decoder>;
}
