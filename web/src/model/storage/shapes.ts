/** Checks for stored data, which may be anything by the time it is read again. */

export type Check = (data: unknown) => boolean;

export const isText: Check = (data) => typeof data === "string";
export const isFlag: Check = (data) => typeof data === "boolean";
export const isCount: Check = (data) => Number.isSafeInteger(data) && (data as number) >= 0;

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export function oneOf(choices: readonly unknown[]): Check {
  return (data) => choices.includes(data);
}

export function listOf(check: Check): Check {
  return (data) => Array.isArray(data) && data.every(check);
}

export function optional(check: Check): Check {
  return (data) => data === undefined || check(data);
}

/** Fields that are not named pass, so that a newer version may add some. */
export function shaped<T>(fields: { [Name in keyof T]-?: Check }): (data: unknown) => data is T {
  const checks = Object.entries<Check>(fields);
  return (data): data is T => isObject(data) && checks.every(([name, check]) => check(data[name]));
}
