import workItem from '../../generated/work-item.json';
import type { Graph } from './graph.ts';

export const WORK_ITEM = workItem as Graph;
