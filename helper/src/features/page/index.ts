export { writeExplainers, writeItemPage } from './write-page.ts';
