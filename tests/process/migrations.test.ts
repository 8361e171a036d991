import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSensitive } from '../../helper/src/core/process/graph/risk.ts';
import { begin, build, project } from '../landing/support.ts';
import { restore } from '../released/stored.ts';

test('a migration in the quick lane raises the tier, and is reviewed', () => {
  const repo = begin(project());
  const { node } = build(repo, { 'migrations/002.sql': 'alter table users drop column phone;\n' });
  const { tier, tierReason } = repo.json('status');
  assert.deepEqual([node, tier, tierReason], ['security-review', 4, 'it touches migrations/002.sql']);
});

test("the usual tools' migrations are sensitive, and prose or code that only has the word is not", () => {
  const migrations = [
    'db/migrate/20240101000000_drop_phone.rb',
    'db/post_migrate/20240101000000_drop_phone.rb',
    'shop/migrations/0002_drop_phone.py',
    'alembic/versions/1a2b_drop_phone.py',
    'prisma/migrations/20240101_drop_phone/migration.sql',
    'src/main/resources/db/migration/V2__drop_phone.sql',
    'sql/V2.1__drop_phone.sql',
    'src/main/resources/db/changelog/002.xml',
    'migrations/20240101_drop_phone.js',
    'apps/web/drizzle/0001_drop_phone.sql',
    'Data/Migrations/20240101_DropPhone.cs',
  ];
  const others = [
    'docs/migration-guide.md',
    'docs/migrations/v2.md',
    'src/migrate.js',
    'src/drizzle/client.ts',
    'src/immigration/form.js',
    'sql/report.sql',
  ];
  assert.deepEqual([...migrations, ...others].filter(isSensitive), migrations);
});

test('a migration that 0.1.0 sealed stays sealed, until it is changed', () => {
  const { repo } = restore('0.1.0', 'sealed-migration');
  assert.deepEqual([repo.json('advance').node, repo.json('status').tier], ['complete', 2]);
  repo.edit('migrations/002_guests.sql', 'phone', 'email');
  assert.equal(repo.json('status').tier, 4);
});
