// Shows only the promises that hold every word of the search.
const search = document.getElementById('search');
const field = search.querySelector('input');
const promises = [...document.querySelectorAll('.promises > li')].map((entry) => [
  entry,
  entry.textContent.toLowerCase(),
]);

function narrow() {
  const words = field.value.toLowerCase().split(/\s+/);
  for (const [entry, text] of promises) entry.hidden = !words.every((word) => text.includes(word));
  const shown = promises.filter(([entry]) => !entry.hidden).length;
  search.querySelector('[role=status]').textContent = `${shown} of ${promises.length}`;
}

field.addEventListener('input', narrow);
search.hidden = false;
narrow();
