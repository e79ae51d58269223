/** Imports nothing, because the script that picks the first paint's theme carries it. */
export const ROOT = "ninelives:";
export const SETTINGS = "1:settings";
export const SETTINGS_KEY = ROOT + SETTINGS;
