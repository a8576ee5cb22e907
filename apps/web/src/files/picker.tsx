import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "../ui/buttons.tsx";

interface FilePickerProps extends ComponentProps<typeof Button> {
  onFiles(files: File[]): void;
}

/** A button that asks for files. */
export function FilePicker({ onFiles, ...button }: FilePickerProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  return (
    <>
      <Button {...button} onClick={() => field.current?.click()} />
      <input
        ref={field}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would be no change, and do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
