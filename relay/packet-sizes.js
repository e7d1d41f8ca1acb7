/**
 * Follows the packet boundaries in a stream of MQTT, and reports each packet's size as soon as its header states it.
 * Aedes has no limit on size, and would buffer the 256 MB that a header can announce.
 *
 * A header is a byte for the type, then the size in one to four digits of base 128, lowest first. The top bit of a
 * digit says that another follows.
 *
 * @param {(size: number) => boolean} accepts
 * @returns {(chunk: Uint8Array) => boolean} takes the stream's next bytes, and returns false if a packet is refused
 */
export function checkPacketSizes(accepts) {
  let headerBytes = 0;
  let size = 0;
  let bodyLeft = 0;
  return (chunk) => {
    let at = bodyLeft;
    while (at < chunk.length) {
      const byte = chunk[at++] ?? 0;
      if (headerBytes++ === 0) continue;
      size += (byte % 128) * 128 ** (headerBytes - 2);
      if (byte < 128) {
        if (!accepts(size)) return false;
        at += size;
        headerBytes = size = 0;
      } else if (headerBytes === 5) return false;
    }
    bodyLeft = at - chunk.length;
    return true;
  };
}
