import type { Ending, Exercise, SimilarAnswer } from "../../model/exercise.ts";
import { groupBy } from "../../model/group-by.ts";
import type { Question } from "../../referees/solution-tasks.ts";
import { similarQuestions, spread } from "./similar-questions.ts";

const mostKept = 40;
/** Where one answer is as common as this, a wrong program is often right by luck, so more questions are asked. */
const lopsided = { share: 0.4, asked: 200 };

/** The solution's answers to questions that are like the cases. `ask` gives null for one that it cannot answer. */
export async function similarAnswers(
  exercise: Exercise,
  known: Question[],
  ask: (question: Question) => Promise<Ending | null>,
): Promise<SimilarAnswer[]> {
  const questions = similarQuestions(exercise, known, lopsided.asked);
  const endings = new Map<Question, Ending | null>();
  const answersTo = async (asked: Question[]): Promise<SimilarAnswer[]> => {
    for (const question of asked) if (!endings.has(question)) endings.set(question, await ask(question));
    return asked.flatMap((question) => {
      const ending = endings.get(question);
      return ending ? { ...question, ...ending } : [];
    });
  };
  const alike = (answers: SimilarAnswer[]): SimilarAnswer[][] => [
    ...groupBy(answers, ({ answer, after }) => JSON.stringify([answer, after])).values(),
  ];
  const first = await answersTo(spread(questions, mostKept));
  if (alike(first).every(({ length }) => length < lopsided.share * first.length)) return first;

  const all = await answersTo(questions);
  const kept = new Set<SimilarAnswer>();
  // The rarest answers choose first, and leave what they cannot use of their share to the others.
  const groups = alike(all).sort((a, b) => a.length - b.length);
  for (const [index, group] of groups.entries()) {
    const share = Math.floor((mostKept - kept.size) / (groups.length - index));
    for (const each of share > 0 ? spread(group, share) : []) kept.add(each);
  }
  return all.filter((each) => kept.has(each));
}
