// Draws each diagram with Mermaid. A figure starts as its source, which stays if the diagram cannot be drawn.
const SMALLEST_SCALE = 0.75;
const LONGEST_SOURCE = 50_000;
const figures = [...document.querySelectorAll('.diagram')];
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let drawings = 0;

/** Mermaid arrives gzipped in a style sheet. The page's policy runs the unpacked text only if its hash is right. */
async function loadMermaid() {
  const { content } = getComputedStyle(document.getElementById('packed-mermaid'), '::before');
  if (!content.startsWith('"'))
    throw new Error('Mermaid is not beside this page. Use "the-loop page --out FILE" for a page that can be moved.');
  const packed = atob(content.slice(1, -1));
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
  document.head.append(Object.assign(document.createElement('script'), { textContent: text }));
  if (!window.mermaid?.render) throw new Error('The browser did not run Mermaid.');
}

/** Mermaid derives shades from its colours, so it needs their values rather than the page's CSS variables. */
function readColour(name) {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === 'dark' : systemIsDark.matches;
}

/** ELK cannot lay out a mind map. */
function configure(source) {
  const [bg, card, wash, line, fg, muted] = ['bg', 'card', 'wash', 'line', 'fg', 'muted'].map(readColour);
  const tints = [210, 30, 140, 290, 0, 180, 60, 250].map((hue) => `hsl(${hue}, 45%, ${isDark() ? 30 : 82}%)`);
  const numbered = (name, from, colours) => colours.map((colour, at) => [`${name}${at + from}`, colour]);
  const { fontFamily } = getComputedStyle(document.body);
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: 'strict',
    suppressErrorRendering: true,
    // A diagram's own front matter and directives may change no setting, since some settings take CSS.
    secure: Object.keys(mermaid.mermaidAPI.defaultConfig).concat('themeCSS', 'htmlLabels', 'altFontFamily'),
    // Past its own limit Mermaid draws a notice and gives no error, so `draw` checks the length instead.
    maxTextSize: Infinity,
    layout: /^\s*mindmap\b/m.test(source) ? 'cose-bilkent' : 'elk',
    look: 'classic',
    theme: 'base',
    flowchart: { wrappingWidth: 220 },
    fontFamily,
    themeVariables: {
      darkMode: isDark(),
      fontFamily,
      fontSize: '16px',
      useGradient: false,
      background: bg,
      primaryColor: wash,
      primaryTextColor: fg,
      primaryBorderColor: muted,
      lineColor: muted,
      textColor: fg,
      titleColor: fg,
      clusterBkg: card,
      clusterBorder: muted,
      edgeLabelBackground: bg,
      noteBkgColor: line,
      noteTextColor: fg,
      noteBorderColor: muted,
      activationBkgColor: line,
      sequenceNumberColor: bg,
      rowOdd: card,
      rowEven: wash,
      ...Object.fromEntries([
        ...numbered('pie', 1, [...tints, ...tints]),
        ...numbered('cScale', 0, [...tints, ...tints]),
        ...numbered('cScaleLabel', 0, Array(16).fill(fg)),
        ...[
          'taskText',
          'taskTextDark',
          'taskTextLight',
          'taskTextOutside',
          'pieTitleText',
          'pieSectionText',
          'pieLegendText',
        ].map((name) => [`${name}Color`, fg]),
      ]),
      git0: wash,
      gitBranchLabel0: fg,
      pieOpacity: 1,
      pieStrokeColor: bg,
      pieOuterStrokeColor: muted,
      sectionBkgColor: card,
      sectionBkgColor2: card,
      altSectionBkgColor: bg,
      gridColor: muted,
      taskBkgColor: tints[0],
      activeTaskBkgColor: tints[2],
      doneTaskBkgColor: line,
      critBkgColor: tints[4],
    },
  });
}

/** Mermaid reads "<id>" in a label as HTML and drops it. Only line breaks, emphasis and <<annotations>> are let through. */
function escapeTags(source) {
  const keptOrOpening = /(<<[\w ]+>>|<br ?\/?>|<\/?(?:b|i|em|strong)>)|<(?=[a-z/!?])/gi;
  return source.replace(keptOrOpening, (_, kept) => kept ?? '#lt;');
}

/** An author's fill was chosen for one background. As a tint under the page's text colour, it suits both themes. */
function tintFills(svg) {
  const [bg, fg] = ['bg', 'fg'].map(readColour);
  for (const shape of svg.querySelectorAll(':is(.node, .cluster) :is(rect, path, polygon, circle, ellipse)')) {
    const fill = shape.style.fill || (shape.getAttribute('stroke') === 'none' && shape.getAttribute('fill'));
    if (fill && fill !== 'none') shape.style.setProperty('fill', `color-mix(in srgb, ${fill} 25%, ${bg})`, 'important');
  }
  for (const label of svg.querySelectorAll('foreignObject *')) label.style.setProperty('color', fg, 'important');
  svg.style.background = bg;
}

function showDrawing(figure, markup) {
  const canvas = figure.querySelector('.canvas');
  canvas.innerHTML = markup;
  const svg = canvas.querySelector('svg');
  for (const link of svg.querySelectorAll('a')) for (const name of ['href', 'xlink:href']) link.removeAttribute(name);
  // A wide diagram shrinks only as far as its text stays legible, and then scrolls.
  const { width } = svg.viewBox.baseVal;
  svg.removeAttribute('height');
  svg.style.cssText = `width: ${width}px; --smallest: ${width * SMALLEST_SCALE}px`;
  tintFills(svg);
  figure.dataset.state = 'drawn';
}

function showReason(figure, { message }) {
  figure.querySelector('figcaption').textContent = `This diagram is not drawn: ${message}`;
  figure.dataset.state = 'failed';
}

/** Mermaid measures text in `workbench`, which is always laid out, so a figure in a hidden tab is drawn too. */
async function draw(figure, workbench) {
  const source = figure.querySelector('pre').textContent;
  if (source.length > LONGEST_SOURCE) throw new Error(`It has over ${LONGEST_SOURCE} characters. Split the diagram.`);
  configure(source);
  const { svg } = await mermaid.render(`diagram-${++drawings}`, escapeTags(source), workbench).catch(async (error) => {
    // Parsing the source as written gives an error that quotes the author's own text, without the escapes.
    await mermaid.parse(source);
    throw error;
  });
  showDrawing(figure, svg);
}

async function drawAll() {
  const workbench = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'workbench' }));
  for (const figure of figures) {
    await draw(figure, workbench).catch((error) => showReason(figure, error));
    // Let the browser answer clicks between one diagram and the next.
    await new Promise((resume) => setTimeout(resume));
  }
  workbench.remove();
  dispatchEvent(new Event('diagrams-drawn'));
}

function addCanvas(figure) {
  const canvas = Object.assign(document.createElement('div'), { className: 'canvas', tabIndex: 0 });
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Full size' });
  const setFull = (isFull) => {
    figure.classList.toggle('full', isFull);
    button.textContent = isFull ? 'Close' : 'Full size';
    (isFull ? canvas : button).focus();
  };
  button.addEventListener('click', () => setFull(!figure.matches('.full')));
  figure.addEventListener('keydown', ({ key }) => key === 'Escape' && setFull(false));
  figure.querySelector('figcaption').textContent = 'Drawing this diagram…';
  figure.append(button, canvas);
}

function drawAndFollowTheme() {
  let queue = drawAll();
  const redraw = () => (queue = queue.then(drawAll));
  systemIsDark.addEventListener('change', redraw);
  new MutationObserver(redraw).observe(document.documentElement, { attributeFilter: ['data-theme'] });
}

figures.forEach(addCanvas);
addEventListener('load', () =>
  loadMermaid().then(drawAndFollowTheme, (error) => figures.forEach((figure) => showReason(figure, error))),
);
