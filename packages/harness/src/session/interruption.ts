/** Why a run has to stop where it is. */
export class Interruption extends Error {
  override readonly name = "Interruption";
  readonly kind: "halted" | "lease-lost" | "shutdown";

  constructor(kind: Interruption["kind"]) {
    super(`The run was interrupted: ${kind}.`);
    this.kind = kind;
  }
}
