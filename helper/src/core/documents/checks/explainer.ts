import { readExplainer, type Question } from '../explainer.ts';
import { error, type Finding } from '../finding.ts';
import { placeOf, type CheckInput } from './input.ts';
import { sections } from './sections.ts';

const QUESTIONS = new Map([
  ['micro', 0],
  ['standard', 3],
  ['deep', 5],
]);
const PARTS = ['Background', 'Intuition', 'Walkthrough', 'Risks'];

function questionFindings({ options, at }: Question): Finding[] {
  const right = options.filter(({ correct }) => correct).length;
  return [
    options.length < 2 &&
      error(
        'quiz-options',
        at,
        'This question has fewer than two options.',
        'List them under it: - [ ] The option — why it is wrong.',
      ),
    options.length >= 2 &&
      right !== 1 &&
      error('quiz-answer', at, `This question has ${right} right answers.`, 'Tick exactly one option.'),
    options.some(({ reason }) => reason === '') &&
      error('quiz-reason', at, 'An option gives no reason.', 'After " — ", say why it is right or wrong.'),
  ].filter((finding) => finding !== false);
}

/** The depth sets the number of questions. A micro explainer is one paragraph, with no parts. */
export function explainer(input: CheckInput): Finding[] {
  const { document } = input;
  const { depth = '', location, questions } = readExplainer(document);
  const at = placeOf(document, input.sections[0] ?? '');
  const wanted = QUESTIONS.get(depth);
  if (wanted === undefined)
    return [error('explainer-depth', at, 'The explainer has no depth.', 'Add "Depth:" with micro, standard or deep.')];
  const parts =
    wanted > 0 ? sections({ ...input, sections: PARTS }).filter(({ code }) => code !== 'placeholder-left') : [];
  return [
    ...(location
      ? []
      : [
          error(
            'explainer-location',
            at,
            'The explainer does not say where it is read.',
            'Add "Location: the review page".',
          ),
        ]),
    ...parts,
    ...(questions.length === wanted
      ? []
      : [
          error(
            'quiz-length',
            placeOf(document, 'Quiz'),
            `A ${depth} explainer has ${wanted} questions, and this has ${questions.length}.`,
            'Number them under "## Quiz", or change the depth.',
          ),
        ]),
    ...questions.flatMap(questionFindings),
  ];
}
