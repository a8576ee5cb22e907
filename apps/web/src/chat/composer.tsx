import "./composer.css";
import { ArrowUp, Paperclip } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useMe } from "../api/standing.ts";
import { keyOfVenue, useVenue } from "../api/venue.ts";
import { useKept } from "../device/use-kept.ts";
import { DropZone } from "../files/drop-zone.tsx";
import { FilePicker } from "../files/picker.tsx";
import { Button } from "../ui/buttons.tsx";
import { AttachmentChips, useAttachments } from "./attachments.tsx";
import { type Mentionable, useMentions } from "./mentions.tsx";
import { post } from "./outbox.ts";

/** On a touch screen, Enter makes a new line, and focus would bring up the keyboard unasked. */
const HAS_KEYBOARD = !matchMedia("(pointer: coarse)").matches;

interface ComposerProps {
  readonly label: string;
  /** Whom an `@` can call on. */
  readonly mentionable?: readonly Mentionable[];
  /** Another composer is open, which gets what is dropped on the page. */
  readonly isBehind?: boolean;
  readonly beside?: ReactNode;
  readonly takesFocus?: boolean;
  onSent?(): void;
}

/** It writes to the venue. It never waits for a reply or a connection, and what is typed in it outlasts a reload. */
export function Composer({
  label,
  mentionable,
  isBehind,
  beside,
  takesFocus,
  onSent,
}: ComposerProps): ReactNode {
  const person = useMe().id;
  const venue = useVenue();
  const draftKey = `${person}/draft/${keyOfVenue(venue)}`;
  const [text, changeText] = useKept<string>(`${draftKey}/text`, "");
  const files = useAttachments(draftKey);
  const field = useRef<HTMLTextAreaElement>(null);
  const mentions = useMentions(mentionable, {
    ref: field,
    text,
    change: (changed) => changeText(() => changed),
  });

  const { paths: attachments } = files;
  const isBlank = text.trim() === "" && attachments.length === 0;
  const canSend = !isBlank && files.unfinished.length === 0;

  useEffect(() => {
    if (takesFocus && HAS_KEYBOARD) field.current?.focus();
  }, [takesFocus]);

  function send(): void {
    if (!canSend) return;

    post({ person, venue, text: text.trim(), attachments });
    changeText(() => "");
    files.clear();
    onSent?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;

    if (mentions.takes(event)) event.preventDefault();
    else if (event.key === "Enter" && !event.shiftKey && HAS_KEYBOARD) {
      event.preventDefault();
      send();
    }
  }

  function onPaste(event: ClipboardEvent): void {
    // Cells copied from a spreadsheet come with a picture of themselves.
    const { files: pasted, types } = event.clipboardData;
    if (pasted.length === 0 || (types.includes("text/html") && types.includes("text/plain"))) return;

    event.preventDefault();
    files.add([...pasted]);
  }

  return (
    <div className="composer">
      {!isBehind && <DropZone onFiles={files.add}>Drop files to attach them</DropZone>}
      {mentions.list}
      <AttachmentChips files={files} />
      <div className="composer-line">
        <FilePicker look="icon round" label="Attach files" onFiles={files.add}>
          <Paperclip />
        </FilePicker>
        <textarea
          ref={field}
          id={isBehind ? undefined : "message"}
          {...mentions.wiring}
          aria-label={label}
          placeholder={label}
          dir="auto"
          rows={Math.min(text.split("\n", 8).length, 8)}
          value={text}
          onChange={({ target }) => changeText(() => target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        {beside}
        <Button look="icon round primary" label="Send" aria-disabled={!canSend} onClick={send}>
          <ArrowUp />
        </Button>
      </div>
    </div>
  );
}
