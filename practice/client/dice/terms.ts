import { CONFIG } from "../globals.ts";
import { notModelled } from "../strict.ts";
import type { Data } from "../utils.ts";

export abstract class RollTerm {
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data }) {
    this.options = options;
  }

  static fromData(data: Data): RollTerm {
    const Term = TERMS[data.class as keyof typeof TERMS] ?? notModelled(`the term ${data.class}`);
    return Object.assign(new Term(data as never), { _evaluated: Boolean(data.evaluated) });
  }

  abstract get expression(): string;

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error("The term has already been evaluated.");
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...members } = this as Data;
    const name = Object.entries(TERMS).find(([, Term]) => this instanceof Term)![0];
    return { class: name, evaluated, ...members };
  }
}

export interface DieResult {
  result: number;
  active?: boolean;
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  results: DieResult[];

  constructor(data: { number?: number; faces?: number; results?: DieResult[]; options?: Data }) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  override async evaluate(): Promise<this> {
    if (this.number > 999) throw new Error("A term may not roll more than 999 dice.");
    await super.evaluate();
    while (this.results.length < this.number) {
      this.results.push({ result: this.randomFace(), active: true });
    }
    return this;
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = data.number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    if (!["+", "-"].includes(data.operator)) notModelled(`the operator ${data.operator}`);
    this.operator = data.operator;
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }
}

const TERMS = { Die, NumericTerm, OperatorTerm };
