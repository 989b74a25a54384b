import { notModelled } from "../strict.ts";
import type { Data } from "../utils.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

function parseTerm(text: string): RollTerm {
  if (text === "+" || text === "-") return new OperatorTerm({ operator: text });
  if (/^\d+$/.test(text)) return new NumericTerm({ number: Number(text) });
  const [, number, faces, flavor] =
    /^(\d*)d(\d+)(?:\[(.*)\])?$/i.exec(text) ?? notModelled(`"${text}" in a roll's formula`);
  const options = flavor ? { flavor } : {};
  return new Die({ number: Number(number || 1), faces: Number(faces), options });
}

/** Sums and differences of dice and whole numbers. */
export class Roll {
  terms: RollTerm[];
  _evaluated = false;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = (formula.match(/[+-]|(?:\[[^\]]*\]|[^\s+-])+/g) ?? []).map(parseTerm);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < operands.length) {
      throw new Error("The terms of a Roll must be all evaluated, or none.");
    }
    return Object.assign(new this("", {}, options), { terms, _evaluated: evaluated > 0 });
  }

  static fromData(data: Data): Roll {
    const terms = (data.terms as Data[]).map((term) => RollTerm.fromData(term));
    const roll = new this("", {}, data.options as Data);
    return Object.assign(roll, { terms, _evaluated: Boolean(data.evaluated) });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.terms.reduce((sum, term, index) => {
      if (term instanceof OperatorTerm) return sum;
      const before = this.terms[index - 1];
      const sign = before instanceof OperatorTerm && before.operator === "-" ? -1 : 1;
      return sum + sign * (term as Die | NumericTerm).total!;
    }, 0);
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error("The Roll has already been evaluated.");
    for (const term of this.terms) if (!term._evaluated) await term.evaluate();
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: "Roll", options, dice: [], formula, terms, total, evaluated };
  }
}
