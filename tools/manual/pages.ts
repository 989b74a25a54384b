import { readdirSync, readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import { marked, type Token, type Tokens } from "marked";
import type { Language } from "../../module/content/catalogue.ts";
import { RULE_ORIGINS, type RuleId } from "../../module/rules/rule-ids.ts";

/** The order in which the journal lists the pages. */
const READING_ORDER = [
  "first-battle",
  "rules-in-brief",
  "computer",
  "gamemaster",
  "scenarios",
  "armies",
  "spreadsheets",
  "stat-blocks",
  "rules",
  "objectives",
  "terrain",
  "magic",
  "abilities",
  "ball-game",
];

export interface Section {
  heading: Tokens.Heading;
  /** What GitHub makes of the heading, and so what a link in the sources gives after its `#`. */
  slug: string;
  rule?: RuleId;
  /** The Markdown up to the next heading. */
  text: string;
}

export interface ManualPage {
  /** The file's name without `.md`, the same in every language. */
  key: string;
  path: string;
  title: string;
  /** All but the title. */
  tokens: Token[];
  sections: Section[];
}

/** A rule's heading is its title, and then its id as code. */
function ruleOf({ tokens }: Tokens.Heading): RuleId | undefined {
  const id = tokens.findLast((token): token is Tokens.Codespan => token.type === "codespan")?.text;
  return id && Object.hasOwn(RULE_ORIGINS, id) ? (id as RuleId) : undefined;
}

export function parsePage(key: string, path: string, markdown: string): ManualPage {
  const [title, ...tokens] = marked.lexer(markdown);
  if (title?.type !== "heading" || title.depth !== 1) {
    throw new Error(`${path}: a page must start with its title, as "# Title"`);
  }
  const slugger = new GithubSlugger();
  slugger.slug(title.text);
  const sections: Section[] = [];
  for (const token of tokens) {
    if (token.type === "heading") {
      const heading = token as Tokens.Heading;
      sections.push({ heading, slug: slugger.slug(heading.text), rule: ruleOf(heading), text: "" });
    } else if (sections.length) sections.at(-1)!.text += token.raw;
  }
  return { key, path, title: title.text, tokens, sections };
}

export function manualPages(language: Language): ManualPage[] {
  const folder = `docs/manual/${language}`;
  const pages = readdirSync(folder).map((file) => {
    const [key, path] = [file.replace(/\.md$/, ""), `${folder}/${file}`];
    if (!READING_ORDER.includes(key)) throw new Error(`${path} has no place in READING_ORDER`);
    return parsePage(key, path, readFileSync(path, "utf8"));
  });
  return pages.sort((a, b) => READING_ORDER.indexOf(a.key) - READING_ORDER.indexOf(b.key));
}
