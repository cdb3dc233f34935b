/// <reference path="./ogg-files.d.ts" />
// Safari plays Ogg only from 18.4. This module and its decoders are downloaded only by a browser that has refused a file.

import openOpus from "ogv/dist/ogv-decoder-audio-opus-wasm.js";
import opusWasm from "ogv/dist/ogv-decoder-audio-opus-wasm.wasm";
import openVorbis from "ogv/dist/ogv-decoder-audio-vorbis-wasm.js";
import vorbisWasm from "ogv/dist/ogv-decoder-audio-vorbis-wasm.wasm";

/** Decoding gives way to the game's frames this often. */
const SLICE_MS = 8;
const PAGE_HEADER = 27;

/** The packets of an Ogg file's first stream, and the count of samples at its end. */
function unwrap(bytes: Uint8Array): { packets: Uint8Array[]; end: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const packets: Uint8Array[] = [];
  let [packet, end] = [new Uint8Array(), 0];
  for (let page = 0; page + PAGE_HEADER <= bytes.length && view.getUint32(page) === 0x4f676753; ) {
    const lengths = bytes.subarray(page + PAGE_HEADER, page + PAGE_HEADER + view.getUint8(page + 26));
    const own = view.getUint32(page + 14) === view.getUint32(14);
    if (own) end = Math.max(end, Number(view.getBigInt64(page + 6, true)));
    page += PAGE_HEADER + lengths.length;
    for (const length of lengths) {
      page += length;
      if (!own) continue;
      const longer = new Uint8Array(packet.length + length);
      longer.set(packet);
      longer.set(bytes.subarray(page - length, page), packet.length);
      // A segment of 255 bytes says that its packet goes on.
      if (length < 255) packets.push(longer);
      packet = length < 255 ? new Uint8Array() : longer;
    }
  }
  return { packets, end };
}

/** Vorbis or Opus, cut to the very sample, so that it loops as the browser's own decoding does. */
export async function decodeOgg(bytes: Uint8Array): Promise<AudioBuffer> {
  const { packets, end } = unwrap(bytes);
  const [head = new Uint8Array()] = packets;
  const opus = new TextDecoder().decode(head.subarray(0, 8)) === "OpusHead";
  const response = await fetch(new URL(opus ? opusWasm : vorbisWasm, import.meta.url));
  const decoder = await (opus ? openOpus : openVorbis)({ wasmBinary: new Uint8Array(await response.arrayBuffer()) });
  const done = (): void => {};
  decoder.init(done);
  // Opus has only two headers, but its decoder too is ready after the third call.
  for (const packet of packets.slice(0, 3)) decoder.processHeader(packet, done);
  if (!decoder.audioFormat) throw new Error("it holds neither Vorbis nor Opus");
  const { channels: numberOfChannels, rate: sampleRate } = decoder.audioFormat;
  // Opus counts the samples that warm its decoder up, which the decoder leaves out.
  const length = end - (opus ? new DataView(head.buffer).getUint16(10, true) : 0);
  const buffer = new AudioBuffer({ numberOfChannels, sampleRate, length });
  let [filled, since] = [0, performance.now()];
  for (const packet of packets.slice(opus ? 2 : 3)) {
    decoder.audioBuffer = null;
    decoder.processAudio(packet, done);
    const channels: Float32Array<ArrayBuffer>[] = decoder.audioBuffer ?? [];
    if (filled < length)
      for (const [channel, samples] of channels.entries()) buffer.copyToChannel(samples, channel, filled);
    filled += channels[0]?.length ?? 0;
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((later) => setTimeout(later));
    since = performance.now();
  }
  return buffer;
}
