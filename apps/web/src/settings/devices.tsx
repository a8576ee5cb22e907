import { MonitorSmartphone, QrCode } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { type ReactNode, useState } from "react";
import { bodyOf, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { Action } from "../ui/buttons.tsx";
import { Modal, ShownOnce } from "../ui/dialogs.tsx";
import { Badge, Row, Section } from "../ui/layout.tsx";
import { Remove } from "../ui/remove.tsx";
import { LocalLinkWarning } from "../ui/sign-in-link.tsx";
import { Listed } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { Tokens } from "./tokens.tsx";

export function Devices(): ReactNode {
  const pages = usePages({
    key: ["/v1/devices"],
    newestFirst: true,
    read: (query) => http.GET("/v1/devices", { params: { query } }),
  });

  return (
    <>
      <Section title="Devices" about="The browsers in which you are signed in." action={<SignInPhone />}>
        <Listed pages={pages} empty={null}>
          {(devices) => (
            <ul className="rows">
              {devices.map(({ id, label, lastSeenAt, current }) => (
                <Row
                  key={id}
                  lead={<MonitorSmartphone />}
                  title={label}
                  detail={
                    <>
                      Last seen <Time at={lastSeenAt} />
                    </>
                  }
                >
                  {current ? (
                    <Badge tone="good">This device</Badge>
                  ) : (
                    <Remove
                      verb="Sign out"
                      what={label}
                      action={() => http.DELETE("/v1/devices/{id}", { params: { path: { id } } })}
                    >
                      It will need a new link to sign in again.
                    </Remove>
                  )}
                </Row>
              ))}
            </ul>
          )}
        </Listed>
      </Section>
      <Tokens />
    </>
  );
}

function SignInPhone(): ReactNode {
  const [link, setLink] = useState<{ url: string; expiresAt: string }>();

  return (
    <>
      <Action action={async () => setLink(await bodyOf(http.POST("/v1/sign-in-links")))}>
        <QrCode />
        Sign in a phone
      </Action>
      {link && (
        <Modal title="Sign in another device" onClose={() => setLink(undefined)}>
          <p>
            Scan this, or open the link there. It signs in as you, once, until{" "}
            <Time at={link.expiresAt} show="time" />.
          </p>
          <QRCodeSVG
            className="qr"
            value={link.url}
            size={220}
            marginSize={3}
            title="The sign-in link as a QR code"
          />
          <ShownOnce label="Sign-in link" value={link.url} />
          <LocalLinkWarning url={link.url} />
        </Modal>
      )}
    </>
  );
}
