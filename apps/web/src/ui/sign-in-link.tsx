import type { ReactNode } from "react";
import { Modal, ShownOnce } from "./dialogs.tsx";
import { Notice } from "./states.tsx";
import { Time } from "./time.tsx";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface LinkToSendProps {
  /** The name of whom it signs in. */
  readonly name: string;
  readonly label: string;
  readonly url: string;
  readonly expiresAt: string;
  onClose(): void;
}

export function LinkToSend({ name, label, url, expiresAt, onClose }: LinkToSendProps): ReactNode {
  return (
    <Modal title={`Send this link to ${name}`} onClose={onClose}>
      <p>
        It works once, until <Time at={expiresAt} />, and can't be shown again.
      </p>
      <ShownOnce label={label} value={url} />
      <LocalLinkWarning url={url} />
    </Modal>
  );
}

export function LocalLinkWarning({ url }: { url: string }): ReactNode {
  return (
    LOOPBACK.test(new URL(url).hostname) && (
      <Notice tone="warn">
        This link opens only on the machine that runs Retinue. For other devices, serve Retinue at an address
        that they can reach, and set <code>RETINUE_PUBLIC_URL</code> to it.
      </Notice>
    )
  );
}
