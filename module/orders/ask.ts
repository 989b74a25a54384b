export interface Question {
  /** Plain text. */
  paragraphs: string[];
  /** This, `yes` and `no` are keys under `MAZTICA`. */
  title: string;
  yes: string;
  no: string;
  classes?: string[];
  position?: { width: number };
}

/** Closing the dialog counts as a no. */
export async function ask(question: Question): Promise<boolean> {
  const { paragraphs, title, yes, no, classes = [], ...options } = question;
  const answer = await foundry.applications.api.DialogV2.confirm({
    ...options,
    classes: ["maztica", ...classes],
    window: { title: `MAZTICA.${title}` },
    content: paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join(""),
    yes: { label: `MAZTICA.${yes}` },
    no: { label: `MAZTICA.${no}` },
  });
  return answer === true;
}
