import { cached } from "../../model/cached.ts";
import { statedShare } from "../rank/learned/costs.ts";

/** One edit of a wrong program. */
export interface Candidate {
  features: string[];
  /** As its family states it. */
  cost: number;
  isRight: boolean;
  /** The number of edits that it is a sample of. */
  standsFor: number;
}

interface Numbered extends Omit<Candidate, "features"> {
  features: Int32Array;
}

const rounds = 4;
const stepSize = 0.1;
/** A feature that fewer programs have says too little about others. */
const fewestPrograms = 12;
/** Smaller weights are left out, to keep the download small. */
const leastWeight = 0.08;
/** An edit with a smaller chance would hardly move a weight. */
const leastChance = 1e-4;

/** Finds the weights with which the right edits are likeliest: a conditional logit model, fitted by AdaGrad. */
export class WeightLearner {
  private readonly numbers = new Map<string, number>();
  private readonly examples: Numbered[][] = [];
  /** For each feature, the number of programs that have it. */
  private readonly programs: number[] = [];

  /** Adds the edits of one program. At least one must be right. */
  add(candidates: Candidate[]): void {
    const numberOf = (name: string): number => cached(this.numbers, name, () => this.numbers.size);
    const example = candidates.map((each) => ({
      ...each,
      features: Int32Array.from(each.features, numberOf),
    }));
    for (const feature of new Set(example.flatMap(({ features }) => [...features])))
      this.programs[feature] = (this.programs[feature] ?? 0) + 1;
    this.examples.push(example);
  }

  /** By feature, in the order of the alphabet. A weight above 0 makes an edit less likely. */
  learn(): Record<string, number> {
    const [weights, squares] = [new Float64Array(this.numbers.size), new Float64Array(this.numbers.size)];
    // Neighbouring programs solve one exercise, so each round takes them in strides.
    const turnOf = (index: number): number => (index * 0.618_033_988_7) % 1;
    const order = [...this.examples.entries()].sort(([a], [b]) => turnOf(a) - turnOf(b));
    for (let round = 0; round < rounds; round++)
      for (const [, example] of order)
        for (const [feature, slope] of this.slopes(example, weights)) {
          squares[feature] = (squares[feature] ?? 0) + slope ** 2;
          weights[feature] =
            (weights[feature] ?? 0) - (stepSize * slope) / Math.sqrt(1 + (squares[feature] ?? 0));
        }
    const learned = [...this.numbers].map(([name, feature]): [string, number] => [
      name,
      Number(weights[feature]?.toFixed(2)),
    ]);
    return Object.fromEntries(
      learned.filter(([, weight]) => Math.abs(weight) >= leastWeight).sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  }

  /** How fast the chance of a right edit falls as each weight grows. */
  private slopes(example: Numbered[], weights: Float64Array): Map<number, number> {
    const odds = example.map(
      ({ features, cost, standsFor }) =>
        standsFor *
        Math.exp(-features.reduce((sum, feature) => sum + (weights[feature] ?? 0), statedShare * cost)),
    );
    const all = odds.reduce((sum, each) => sum + each, 0);
    const right = odds.reduce((sum, each, index) => sum + (example[index]?.isRight ? each : 0), 0);
    const slopes = new Map<number, number>();
    for (const [index, { features, isRight }] of example.entries()) {
      const slope = (odds[index] ?? 0) * ((isRight ? 1 / right : 0) - 1 / all);
      for (const feature of Math.abs(slope) < leastChance ? [] : features)
        if ((this.programs[feature] ?? 0) >= fewestPrograms)
          slopes.set(feature, (slopes.get(feature) ?? 0) + slope);
    }
    return slopes;
  }
}
