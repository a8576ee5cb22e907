import type { ReactNode } from "react";
import { http } from "../api/client.ts";
import { useMe } from "../api/standing.ts";
import { Input, Select } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { zoneName } from "../ui/format.ts";

export function ProfileForm({
  timezone,
  ...form
}: {
  timezone: string;
  submit: string;
  done?: string;
}): ReactNode {
  const zones = new Set([...Intl.supportedValuesOf("timeZone"), "UTC", timezone]);

  return (
    <Form
      {...form}
      action={(typed) => http.PATCH("/v1/me", { body: { name: typed("name"), timezone: typed("timezone") } })}
    >
      <Input
        label="Your name"
        name="name"
        defaultValue={useMe().name}
        required
        maxLength={200}
        autoComplete="name"
      />
      <Select
        label="Time zone"
        name="timezone"
        defaultValue={timezone}
        hint="Your agent counts days and times in it."
      >
        {[...zones].map((zone) => (
          <option key={zone} value={zone}>
            {zoneName(zone)}
          </option>
        ))}
      </Select>
    </Form>
  );
}
