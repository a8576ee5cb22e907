import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { bodyOf, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { AddButton } from "../ui/buttons.tsx";
import { FormPopup, Modal, ShownOnce } from "../ui/dialogs.tsx";
import { Input } from "../ui/fields.tsx";
import { Row, Section } from "../ui/layout.tsx";
import { Remove } from "../ui/remove.tsx";
import { Listed } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";

export function Tokens(): ReactNode {
  const [token, setToken] = useState<string>();
  const pages = usePages({
    key: ["/v1/tokens"],
    newestFirst: true,
    read: (query) => http.GET("/v1/tokens", { params: { query } }),
  });

  const create = (
    <FormPopup
      trigger={<AddButton>New token</AddButton>}
      title="New token"
      submit="Create"
      action={async (typed) =>
        setToken((await bodyOf(http.POST("/v1/tokens", { body: { name: typed("name") } }))).token)
      }
    >
      <Input label="What it is for" name="name" required />
    </FormPopup>
  );

  return (
    <Section
      title="Tokens"
      about="For the terminal, your editor and scripts. A token can do all that you can."
      action={create}
    >
      <Listed pages={pages} empty={<p className="none">You have no tokens.</p>}>
        {(tokens) => (
          <ul className="rows">
            {tokens.map(({ id, name, lastUsedAt }) => (
              <Row
                key={id}
                lead={<KeyRound />}
                title={name}
                detail={
                  lastUsedAt ? (
                    <>
                      Last used <Time at={lastUsedAt} />
                    </>
                  ) : (
                    "Never used"
                  )
                }
              >
                <Remove
                  verb="Revoke"
                  what={name}
                  action={() => http.DELETE("/v1/tokens/{id}", { params: { path: { id } } })}
                >
                  Whatever uses it stops working, and any device that signed in with it is signed out.
                </Remove>
              </Row>
            ))}
          </ul>
        )}
      </Listed>
      {token && (
        <Modal title="Your new token" onClose={() => setToken(undefined)}>
          <p>Copy it now. It can't be shown again.</p>
          <ShownOnce label="Token" value={token} />
        </Modal>
      )}
    </Section>
  );
}
