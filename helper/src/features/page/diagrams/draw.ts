import { runInNewContext } from 'node:vm';
import type { Task } from '../../../core/documents/facts.ts';
import { list, oneLine } from '../../../core/text/words.ts';
import { cached } from './cache.ts';
import { readFlowchart } from './flowchart.ts';
import { MOST, type Drawing, type Graph, type Line } from './graph.ts';
import { inertSvg } from './inert.ts';
import { modelSource, type ModelKind } from './models.ts';
import { paint } from './paint.ts';
import { paintSequence } from './sequence-paint.ts';
import { readSequence } from './sequence.ts';
import { readStates } from './states.ts';
import { taskGraph } from './task-graph.ts';

export type { Drawing };

/** The limits on size keep layout quick; this is for the case that they miss. */
function inTime<Value>(work: () => Value): Value {
  return runInNewContext('work()', { work }, { timeout: MOST.seconds * 1000 }) as Value;
}

async function attempt(draw: () => Promise<string>): Promise<Drawing> {
  try {
    return { svg: await draw() };
  } catch (failure) {
    const { code, message } = failure as NodeJS.ErrnoException;
    const isLate = code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    return { reason: isLate ? `Drawing took over ${MOST.seconds} seconds. Split the diagram.` : oneLine(`${message}`) };
  }
}

async function drawGraph(graph: Graph, name: string): Promise<string> {
  const { boxes, links } = graph;
  if (boxes.length === 0) throw new Error('There is nothing to draw.');
  if (boxes.length > MOST.boxes || links.length > MOST.links)
    throw new Error(
      `With ${boxes.length} boxes and ${links.length} links it is too large: the most is ${MOST.boxes} and ${MOST.links}.`,
    );
  const { layOut } = await import('./layout.ts');
  const labels = boxes.map(({ label }) => oneLine(label));
  return inTime(() => paint(layOut(graph), `${name}: ${list(labels, 6)}`));
}

/** The library takes longer to start than the whole page may take, so what it draws is kept. */
async function drawModel(kind: ModelKind, lines: readonly Line[]): Promise<string> {
  const source = inTime(() => modelSource(kind, lines));
  const drawn = await cached(source, async () => {
    const { renderModel } = await import('./mermaid.ts');
    return inTime(() => renderModel(source));
  });
  return inertSvg(drawn, kind === 'classDiagram' ? 'Class diagram' : 'Entity relationship diagram');
}

/** Without front matter, directives and comments, which say nothing that is drawn. */
function linesOf(source: string): Line[] {
  return source
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*---\n[^]*?\n---|%%\{[^]*?\}%%/g, (skipped) => skipped.replace(/[^\n]/g, ''))
    .split('\n')
    .map((text, index) => ({ number: index + 1, text: oneLine(text) }))
    .filter(({ text }) => text && !text.startsWith('%%'));
}

/** Mermaid as SVG that is safe to put in the page as it is. Never throws. */
export function drawDiagram(source: string): Promise<Drawing> {
  return attempt(async () => {
    if (source.length > MOST.characters)
      throw new Error(`It is over ${MOST.characters} characters. Split the diagram.`);
    const lines = linesOf(source);
    const kind = lines[0]?.text.split(/[ ;]/)[0];
    if (kind === undefined) throw new Error('There is nothing to draw.');
    if (kind === 'flowchart' || kind === 'graph')
      return drawGraph(
        inTime(() => readFlowchart(lines)),
        'Flowchart',
      );
    if (/^stateDiagram(?:-v2)?$/.test(kind))
      return drawGraph(
        inTime(() => readStates(lines)),
        'State diagram',
      );
    if (kind === 'sequenceDiagram') return inTime(() => paintSequence(readSequence(lines)));
    if (kind === 'classDiagram' || kind === 'erDiagram') return drawModel(kind, lines);
    throw new Error(
      `"${kind.slice(0, 40)}" is not a kind that the page draws: flowchart, sequenceDiagram, stateDiagram, classDiagram or erDiagram.`,
    );
  });
}

export function drawTasks(tasks: readonly Task[]): Promise<Drawing> {
  return attempt(async () => drawGraph(taskGraph(tasks), 'Tasks, each after those it depends on'));
}
