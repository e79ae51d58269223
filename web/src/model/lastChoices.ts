/** The size and the rules at which each family's picker was left. They are worth no warning if they are not stored. */
import { familyOf, type GameInfo } from "../engine/catalogue";
import { attempt, put, stored } from "./storage/store";

const CHOICES = ["size", "rules"] as const;
const nameOf = (choice: string, { family }: GameInfo) => `2:${choice}:${family}`;

export function lastChoiceOf(main: GameInfo): GameInfo {
  const isChosen = (game: GameInfo) =>
    CHOICES.every(
      (choice) => String(game[choice]) === (stored(nameOf(choice, main)) ?? String(main[choice])),
    );
  return familyOf(main).find(isChosen) ?? main;
}

export function rememberChoice(game: GameInfo): void {
  const varies = (choice: "size" | "rules") => familyOf(game).some((other) => other[choice] !== game[choice]);
  for (const choice of CHOICES.filter(varies)) attempt(() => put(nameOf(choice, game), String(game[choice])));
}
