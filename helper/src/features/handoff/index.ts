export { readArrival } from './import/arrival.ts';
