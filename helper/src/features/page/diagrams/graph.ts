export type Drawing = { svg: string } | { reason: string };

export type Shape = 'box' | 'round' | 'pill' | 'decision' | 'store' | 'double' | 'slanted';
export type Tip = 'arrow' | 'circle' | 'cross';

/** Only what has been checked to be a colour, a width or a flag: never an author's CSS. */
export interface Look {
  fill?: string;
  stroke?: string;
  thick?: boolean;
  dashed?: boolean;
}

export interface Box {
  id: string;
  label: string;
  shape: Shape;
  look: Look;
  parent?: string;
}

export interface Link {
  from: string;
  to: string;
  label: string;
  look: Look;
  head?: Tip;
  tail?: Tip;
  hidden?: boolean;
}

/** A box that is another's parent is drawn as a frame around it. */
export interface Graph {
  direction: string;
  boxes: Box[];
  links: Link[];
}

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the centre. */
export interface Area extends Point {
  width: number;
  height: number;
  lines: string[];
}

export interface Line {
  number: number;
  text: string;
}

export const MOST = { characters: 20_000, boxes: 120, links: 240, seconds: 5 };

export function unreadable({ number, text }: Line, why = 'cannot be read'): Error {
  return new Error(`Line ${number} of the diagram ${why}: ${text.length > 80 ? `${text.slice(0, 80)}…` : text}`);
}
