import { isUtf8 } from 'node:buffer';

export type Encoding = 'utf8' | 'utf8-bom' | 'utf16le' | 'utf16be' | 'latin1';

function swapped(bytes: Buffer): Buffer {
  return Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2))).swap16();
}

/**
 * Gives a file's text, and the encoding in which to save it again. What is neither UTF-16 nor UTF-8 is read as Latin-1,
 * one byte to a character, so that an edit loses none. Libraries that guess an encoding misread short files.
 */
export function decode(input: Uint8Array): { text: string; encoding: Encoding } {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { text: bytes.toString('utf16le', 2), encoding: 'utf16le' };
  if (bytes[0] === 0xfe && bytes[1] === 0xff)
    return { text: swapped(bytes).toString('utf16le', 2), encoding: 'utf16be' };
  if (!isUtf8(bytes)) return { text: bytes.toString('latin1'), encoding: 'latin1' };
  const text = bytes.toString();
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
