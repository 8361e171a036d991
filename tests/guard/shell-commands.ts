// Commands of the kinds that agents write. None says what it does to the repository: bash tells that.
// `../outside` is a folder beside the checkout, `origin` a bare repository there, and `build/` and `*.log` are ignored.

const lines = (text: string) => text.trim().split('\n');

const DIFF = '--- a/src/app.js\n+++ b/src/app.js\n@@ -1,2 +1,2 @@\n-const b = 2;\n+const b = 3;\n const a = 1;\n';

export const OUTSIDE = { 'new.js': 'new\n', 'fix.diff': DIFF, 'lib/more.js': 'more\n' };

export const FILES = {
  '.gitignore': 'build/\ndist/\n*.log\n',
  'src/app.js': 'const b = 2;\nconst a = 1;\n',
  'src/old name.js': 'old\n',
  'lib/deep/one.js': 'one\n',
  'scripts/generate.sh': 'echo made > src/made.js\n',
  'build/out.js': 'out\n',
  'logs/run.log': 'ran\n',
};

/** The guard can read these to the end, so any write among them must be stopped before it happens. */
export const READABLE = [
  ...lines(String.raw`
echo hi > src/new.js
echo hi >> src/app.js
printf '%s\n' a b >| src/app.js
: > src/app.js
> src/app.js
ls nothing 2> src/errors.txt
ls &> listing.txt
echo hi >"src/old name.js"
echo hi > src/old\ name.js
{ echo a; echo b; } > src/new.js
exec 3> src/new.js
echo hi | tee src/new.js
echo hi | tee -a build/out.js src/app.js > /dev/null
sed -i 's/b = 2/b = 3/' src/app.js
sed -i.bak -e 's/2/3/' src/app.js
sed -Ei 's/[0-9]/7/' src/*.js
sed --in-place '1d' src/app.js
perl -pi -e 's/2/3/' src/app.js
perl -0777 -i.orig -pe 's/2/3/' src/app.js
cp ../outside/new.js src/
cp ../outside/new.js src
cp -t src ../outside/new.js
cp -r ../outside/lib vendor
cp src/app.js{,.bak}
mv src/app.js src/main.js
mv src/app.js ../outside/
mv lib ../outside/moved
mv build/out.js src
rm src/app.js
rm -rf lib
rm -f src/*.js
rm shortcut
rm -r build/source/
unlink src/app.js
touch src/new.js
mkdir -p src/a/b && touch src/a/b/{index,types}.js
dd if=/dev/zero of=src/app.js bs=1 count=4
truncate -s 0 src/app.js
ln -s app.js src/alias.js
ln -sf ../outside/new.js src/app.js
install -m 644 ../outside/new.js src/new.js
sort -o src/app.js src/app.js
uniq src/app.js src/unique.js
curl -sSo src/new.js "file://$PWD/../outside/new.js"
patch -p1 < ../outside/fix.diff
patch src/app.js ../outside/fix.diff
git apply ../outside/fix.diff
cat ../outside/fix.diff | git apply
git mv src/app.js src/main.js
git rm -q src/app.js
git -C lib rm -rq deep
git checkout origin/other -- src/app.js
git restore --source origin/other src
cd src && echo hi > new.js
cd build; cd ../lib/deep; rm one.js
cd src || exit 1; touch new.js
(cd build && ls); touch new.js
pushd build && popd && touch new.js
cd ../outside && cp new.js "$OLDPWD/src/"
mkdir -p src/new && cd src/new && echo hi > index.js
F=src/app.js; echo hi > "$F"
export DIR=src && touch $DIR/new.js
for f in src/*.js; do echo '// x' >> "$f"; done
for n in a b; do touch "lib/$n.js"; done
if [ -f src/app.js ]; then rm src/app.js; fi
grep -q missing src/app.js || echo missing >> src/app.js
echo hi > "$(pwd)/src/new.js"
echo hi > ~/project/src/new.js
echo hi > build/../src/new.js
echo hi > build/source/app.js
env LC_ALL=C sed -i s/2/3/ src/app.js
time timeout 5 nice -n 5 rm src/app.js
command cp ../outside/new.js src/new.js
nohup /bin/rm src/app.js > /dev/null 2>&1
bash -c 'echo hi > src/new.js'
sh -ec 'cd src; rm "$1"' sh app.js
eval "echo hi > src/new.js"
echo 'rm src/app.js' | sh
echo "$(echo hi > src/new.js)"
save() { echo hi > "$1"; }; save src/new.js
sed s/2/3/ src/app.js > ../outside/t && mv ../outside/t src/app.js
ls -la src
cat src/app.js | head -n 1
grep -rn "a > b" src
echo "echo hi > src/app.js"
echo 'rm -rf src' # > src/app.js
ls > /dev/null 2>&1
echo oops >&2
[[ b > a ]] && echo yes
echo $((3 > 2))
awk '$4 > 1 { print }' src/app.js
sed -n '1,2p' src/app.js
sed 's/2/3/' src/app.js
perl -ne 'print if /i/' src/app.js
sort src/app.js | uniq -c
diff <(sort src/app.js) src/app.js
echo hi > ../outside/note.txt
echo hi > ~/note.txt
echo hi > build/new.js
ls 2>&1 | tee test.log
cp src/app.js ../outside/
cp src/app.js build
cp -r src dist
cp -n ../outside/new.js src/app.js
mkdir -p src/empty
rm -rf build dist
rm -rf logs
rm build/source
touch src/app.js
cd build && echo hi > app.js
(cd ../outside && rm new.js)
F=src/app.js; F=build/x.js; echo hi > $F
for f in src/*.js; do wc -l "$f"; done
unused() { rm src/app.js; }; echo defined
dd if=src/app.js of=/dev/null
ln -s ../src/app.js build/app.js
rm --help
sed -i --help
command -v rm src/app.js
git apply --check ../outside/fix.diff
git apply --stat ../outside/fix.diff
patch --dry-run -p1 < ../outside/fix.diff
git rm -n src/app.js
git restore --staged src/app.js
git status --short && git diff > ../outside/work.diff
git add -A && git commit -q --allow-empty -m "Say why a > b; rm src/app.js"
git fetch -q && git log --oneline -3
git stash list
git clean -n -fdx
echo notes > docs/specs/split-a-bill/notes.md
`),
  "cat > src/new.js <<'EOF'\nexport const a = `$(b)`;\nEOF",
  'cat <<EOF >> src/app.js\n// $HOME\nEOF',
  'tee src/new.js <<< hi',
  "bash <<'EOF'\ncd src\nrm app.js\nEOF",
  `git apply <<'EOF'\n${DIFF}EOF`,
  `patch -p1 <<'EOF'\n${DIFF}EOF`,
  `cat > build/p.diff <<'EOF'\n${DIFF}EOF\ngit apply build/p.diff`,
  `cat > build/p.diff <<'EOF'\n${DIFF}EOF`,
  "cat <<'EOF'\necho hi > src/app.js\n$(rm src/app.js)\nEOF",
  "git commit -q --allow-empty -m \"$(cat <<'EOF'\nDon't run the-loop approve > src/app.js\nEOF\n)\"",
];

/** These change no product file, but only running them tells that. They name a write, so they are denied. */
export const DOUBTFUL = lines(String.raw`
mkdir dist && cp src/app.js dist
rm -f src/missing.js *.tmp
cd missing && touch new.js
cd "$(mktemp -d -p ../outside)" && touch new.js
[ -f src/missing.js ] && echo hi >> src/missing.js
`);

/** Only running these tells what they write. */
export const OPAQUE = [
  ...lines(String.raw`
node -e "require('fs').writeFileSync('src/new.js', 'x')"
node -e "require('fs').appendFileSync('src/app.js', 'x'); process.exit(1)"
perl -e 'unlink "src/app.js"'
sh scripts/generate.sh
. scripts/generate.sh
sh scripts/generate.sh && git add src && git commit -qm Generate
awk 'BEGIN { print "x" > "src/new.js" }'
sed -n 'w src/copy.js' src/app.js
find lib -name '*.js' -delete
find src -name app.js -exec sed -i s/2/3/ {} +
grep -rl const src | xargs sed -i s/const/let/
ls lib/deep/* | while read -r f; do echo x >> "$f"; done
echo hi > "src/$(basename lib).js"
tar cf - -C ../outside lib | tar xf -
git diff --output=changes.diff HEAD
node -e "console.log(2 > 1)"
node -e "require('fs').writeFileSync('build/new.js', 'x')"
find . -name '*.log' -delete
git ls-files src | xargs -I{} cp {} build
sh -n scripts/generate.sh
`),
  "node <<'EOF'\nrequire('fs').rmSync('src/app.js');\nEOF",
  'echo hi > src/new.js\nif then',
];
