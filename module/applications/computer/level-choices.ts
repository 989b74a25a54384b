import { t } from "../../i18n.ts";
import { LEVELS, type Level } from "../../opponent/levels.ts";

export interface LevelChoice {
  level: Level;
  label: string;
  isChosen: boolean;
}

export function levelChoices(chosen: Level): LevelChoice[] {
  return LEVELS.map((level) => {
    return { level, label: t(`Computer.Level.${level}`), isChosen: level === chosen };
  });
}
