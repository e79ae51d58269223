/** A translation ships with a number for each variable: its place among those of the English message. */

const NAMED = /\$[a-z][\w-]*/gi;
const variablesOf = (english: string): string[] => [...new Set(english.match(NAMED))];

export function numbered(pattern: string, english: string): string {
  if (/\$\d/.test(pattern)) throw new Error(`A dollar sign stands before a digit in "${pattern}".`);
  const names = variablesOf(english);
  return pattern.replace(NAMED, (name) => (names.includes(name) ? `$${names.indexOf(name)}` : name));
}

export function named(pattern: string, english: string): string {
  return pattern.replace(/\$(\d+)/g, (_, place) => variablesOf(english)[place]);
}
