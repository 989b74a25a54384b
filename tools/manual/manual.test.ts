import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../module/content/catalogue.ts";
import { RULE_ORIGINS, type RuleId } from "../../module/rules/rule-ids.ts";
import { readLanguage } from "../build/languages.ts";
import { pageHtml } from "./journal.ts";
import { manualPages, parsePage } from "./pages.ts";

interface Vocabulary {
  Rule: Record<string, Record<string, string>>;
  Origin: Record<string, string>;
}

const RULE_IDS = Object.keys(RULE_ORIGINS) as RuleId[];

describe.each(LANGUAGES)("the manual in %s", (language) => {
  const { Rule, Origin } = readLanguage(language).MAZTICA as unknown as Vocabulary;
  const rules = manualPages(language).flatMap(({ sections }) => sections.filter((it) => it.rule));

  test("has one heading for each rule: its title on the cards, and its id", () => {
    const expected = RULE_IDS.map((id) => {
      const [subject, name] = id.split(".");
      return `${Rule[subject][name]} \`${id}\``;
    });
    expect(rules.map(({ heading }) => heading.text).sort()).toEqual(expected.sort());
  });

  test("gives each rule the origins that its tooltip gives", () => {
    const marked = rules.map(({ rule, text }) => {
      const origins = Object.keys(Origin).filter((origin) => text.includes(`**${Origin[origin]}`));
      return [rule, origins.sort()];
    });
    const listed = rules.map(({ rule }) => [rule, [...RULE_ORIGINS[rule!]].sort()]);
    expect(Object.fromEntries(marked)).toEqual(Object.fromEntries(listed));
  });

  test("leaves no Markdown emphasis unread", () => {
    const pages = manualPages(language);
    const prose = pages.map((page) => pageHtml(page, pages, language)).join("");
    expect(prose.replace(/<code.*?<\/code>/gs, "").match(/.{0,20}(\*\*|_).{0,20}/g)).toBeNull();
  });
});

test("every language has the same pages, with the same headings", () => {
  const [first, ...others] = LANGUAGES.map((language) =>
    manualPages(language).map(({ key, sections }) => {
      return [key, sections.map(({ heading, rule }) => rule ?? heading.depth)];
    }),
  );
  for (const other of others) expect(other).toEqual(first);
});

describe("a page's links", () => {
  const rules = parsePage("rules", "rules.md", "# Rules\n## 士气\n### Rally `morale.rally`");
  const compile = (markdown: string): string => {
    const page = parsePage("magic", "magic.md", `# Magic\n## Top\n${markdown}`);
    return pageHtml(page, [rules, page], "cn");
  };
  const PAGES =
    "Compendium.maztica-battlesystem.manual-cn.JournalEntry.manual0000000000.JournalEntryPage";

  test.each([
    ["[the _rules_](rules.md)", `@UUID[${PAGES}.rules00000000000]{the rules}`],
    ["[a](rules.md#士气)", `@UUID[${PAGES}.rules00000000000#rules-1]{a}`],
    ["[a](rules.md#rally-moralerally)", `@UUID[${PAGES}.rules00000000000#morale-rally]{a}`],
    ["[a](#top)", `@UUID[${PAGES}.magic00000000000#magic-1]{a}`],
    ["[macros](../../macro-api.md)", "macros"],
    ["[a](https://foundryvtt.com)", `<a href="https://foundryvtt.com">a</a>`],
  ])("%s is kept in the journal", (markdown, html) => {
    expect(compile(markdown)).toContain(`<p>${html}</p>`);
  });

  test.each(["spells.md", "rules.md#rally"])("%s fails the build", (href) => {
    expect(() => compile(`[a](${href})`)).toThrow(`magic.md: the link to ${href} leads nowhere`);
  });
});
