export type Encoding = 'utf8' | 'utf8-bom' | 'utf16le' | 'utf16be' | 'latin1';

function swapped(bytes: Buffer): Buffer {
  return Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2))).swap16();
}

/** Bytes that are no UTF-8 are read one to a character, so that saving them again loses none. */
export function decode(input: Uint8Array): { text: string; encoding: Encoding } {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { text: bytes.toString('utf16le', 2), encoding: 'utf16le' };
  if (bytes[0] === 0xfe && bytes[1] === 0xff)
    return { text: swapped(bytes).toString('utf16le', 2), encoding: 'utf16be' };
  const text = bytes.toString();
  if (text.includes('\ufffd') && !Buffer.from(text).equals(bytes))
    return { text: bytes.toString('latin1'), encoding: 'latin1' };
  return text.startsWith('\ufeff') ? { text: text.slice(1), encoding: 'utf8-bom' } : { text, encoding: 'utf8' };
}

export function encode(text: string, encoding: Encoding): Uint8Array {
  switch (encoding) {
    case 'utf8':
      return Buffer.from(text);
    case 'utf8-bom':
      return Buffer.from(`\ufeff${text}`);
    case 'utf16le':
      return Buffer.from(`\ufeff${text}`, 'utf16le');
    case 'utf16be':
      return swapped(Buffer.from(`\ufeff${text}`, 'utf16le'));
    case 'latin1':
      return Buffer.from(
        text.replace(/[\u0100-\u{10ffff}]/gu, (wide) => `&#${wide.codePointAt(0)};`),
        'latin1',
      );
  }
}
