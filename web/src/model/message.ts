export type Args = Record<string, string | number>;

/** A sentence not yet put into words, so that it follows a change of language. */
export interface Message {
  id: string;
  args?: Args;
}
