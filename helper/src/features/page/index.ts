export { writeItemPage } from './write-page.ts';
