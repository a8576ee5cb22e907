import { useMutation } from "@tanstack/react-query";
import { Check, Copy, Plus } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { messageOf } from "../api/api-error.ts";
import { toasts } from "./toasts.tsx";

const COPIED_MS = 2000;

interface ButtonProps extends ComponentProps<"button"> {
  /** Classes that go with `button` in the style sheets, such as `primary`, `quiet`, `icon` and `small`. */
  readonly look?: string;
  /** The name of a button that shows only an icon. */
  readonly label?: string;
}

export function Button({ look = "", label, ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={`button ${look}`} aria-label={label} title={label} {...rest} />;
}

export function AddButton({ children, ...rest }: ButtonProps): ReactNode {
  return (
    <Button {...rest}>
      <Plus />
      {children}
    </Button>
  );
}

interface ActionProps extends ButtonProps {
  action(): Promise<unknown>;
  /** Said once it has succeeded. */
  readonly done?: string;
}

/** Does one thing on the server, and says so if that fails. */
export function Action({ action, done, ...rest }: ActionProps): ReactNode {
  const { run, isPending } = useAction(action, done);

  // A disabled button would drop the keyboard's focus.
  return <Button aria-busy={isPending} onClick={() => isPending || run()} {...rest} />;
}

export function useAction<Input = void>(
  action: (input: Input) => Promise<unknown>,
  done?: string,
): { run(input: Input): void; isPending: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: (input: Input) => action(input),
    onSuccess: () => done && toasts.add({ title: done }),
    onError: (error) => toasts.add({ title: messageOf(error), type: "failure" }),
  });
  return { run: mutate, isPending };
}

/** Absent where the browser has no clipboard, as over plain HTTP. */
export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  }

  return (
    navigator.clipboard && (
      <Button look="icon small" label={isCopied ? "Copied" : label} onClick={copy}>
        {isCopied ? <Check /> : <Copy />}
      </Button>
    )
  );
}
