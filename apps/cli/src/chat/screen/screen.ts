/** Who or what a piece of the transcript comes from. `info` is the answer to a command. */
export type Voice = "you" | "agent" | "task" | "notice" | "error" | "info";

/** Where a chat is shown and typed. It takes any text, and lets none of it steer the terminal. */
export interface Screen {
  /** Whether a person is there, and not a script. */
  readonly isWatched: boolean;

  /** Each message or command as it is entered, which also shows it. Ends with the input, or on `close`. */
  entries(): AsyncIterable<string>;

  print(voice: Voice, text: string): void;

  /** The reply that is being written: empty before its first word, and undefined when there is none. */
  showDraft(text: string | undefined): void;

  showStatus(text: string): void;

  /** Stops reading. It can still print. */
  close(): void;
}
