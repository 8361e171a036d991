export { DOCUMENTS, FOLDER, ID, PROJECT, SOLUTION, TEST_NAMES, TITLE } from '../../helper/scripts/demo/example.ts';
export { cleanEnv, PERSON, scratchFolder, type Repo } from '../../helper/scripts/demo/scratch.ts';
export { workAt } from '../../helper/scripts/demo/work.ts';
export { copyOf, createFolder, createRepo, createRepoAt, PLUGIN, recordOf, worktreeOf } from './repo.ts';
export { repoAt, walkTo } from './walk.ts';
