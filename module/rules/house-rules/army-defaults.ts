import { decimal, whole } from "./setting.ts";

export const ARMY_DEFAULTS = {
  figuresPerHero: whole("army.heroes", 30, 1, 500),
  d6From: whole("army.conversion", 4, 1, 99),
  d8From: whole("army.conversion", 10, 1, 99),
  d10From: whole("army.conversion", 14, 1, 99),
  d12From: whole("army.conversion", 20, 1, 99),
  armorAtZero: whole("army.conversion", 5, 0, 12),
  armorClassesPerStep: whole("army.conversion", 2, 1, 10),
  secondHitFrom: whole("army.conversion", 2, 1, 99),
  thirdHitFrom: whole("army.conversion", 4, 1, 99),
  fourthHitFrom: whole("army.conversion", 6, 1, 99),
  fifthHitFrom: whole("army.conversion", 13, 1, 99),
  hitDicePerFurtherHit: whole("army.conversion", 3, 1, 99),
  pointsScale: decimal("army.conversion", 5.5, 0.1, 100),
  pointsExponent: decimal("army.conversion", 0.6, 0.1, 2),
  pointsPerRange: decimal("army.conversion", 0.12, 0, 1),
  pointsPerMorale: decimal("army.conversion", 0.04, 0, 0.1),
  pointsPerMove: decimal("army.conversion", 0.02, 0, 0.08),
  pointsCavalry: decimal("army.conversion", 1.45, 1, 5),
  pointsPerCommand: decimal("army.conversion", 1, 0, 20),
  pointsPerSpellLevel: decimal("army.conversion", 5, 0, 100),
};
