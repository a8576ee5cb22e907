export const GREETING = "This is a connection test. Please reply with the one word: ready";
