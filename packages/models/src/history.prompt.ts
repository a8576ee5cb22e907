/** These stand in where a provider needs words and the conversation has none. They must never change within a window. */
export const NO_MESSAGE = "(empty message)";
export const NO_REPLY = "(no reply)";
export const NO_OUTPUT = "(no output)";
export const IMAGES_ONLY = "(no text, only images)";
export const GO_ON = "Please go on from where you stopped.";
