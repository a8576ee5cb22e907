import type { ReactNode } from "react";
import { Button } from "./buttons.tsx";
import { FormPopup } from "./dialogs.tsx";

interface RemoveProps {
  readonly verb?: string;
  readonly what: string;
  action(): Promise<unknown>;
  /** What follows from it. */
  readonly children: ReactNode;
}

export function Remove({ verb = "Remove", what, action, children }: RemoveProps): ReactNode {
  const trigger = (
    <Button look="small" aria-label={`${verb} ${what}`}>
      {verb}
    </Button>
  );

  return (
    <FormPopup trigger={trigger} title={`${verb} ${what}?`} submit={verb} look="danger" action={action}>
      <p>{children}</p>
    </FormPopup>
  );
}
