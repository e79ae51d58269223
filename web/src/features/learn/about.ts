import { t } from "../../i18n/messages";

/** What a technique's pattern is and what follows from it, in the terms of its family's `lesson-ID`. */
export const about = (technique: string): string => t(`technique-${technique}`);
