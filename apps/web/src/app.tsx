import { type ReactNode, useState } from "react";
import { Route, Switch } from "wouter";
import { useAccess } from "./api/access.ts";
import { api } from "./api/client.ts";
import { MeContext, useActivity } from "./api/standing.ts";
import { IS_EXAMPLE } from "./device/place.ts";
import { ExampleGate } from "./entry/example.tsx";
import { ChooseModel, Welcome } from "./entry/first-run.tsx";
import { Porch } from "./entry/porch.tsx";
import { FollowLink, SignIn } from "./entry/sign-in.tsx";
import { GuestShell } from "./guest/shell.tsx";
import { Shell } from "./shell/shell.tsx";
import { Boundary } from "./ui/boundary.tsx";
import { Broken, Failure, Loading } from "./ui/states.tsx";

export function App(): ReactNode {
  const { isSignedOut } = useAccess();
  const inside = IS_EXAMPLE ? (
    <ExampleGate>
      <SignedIn />
    </ExampleGate>
  ) : (
    <SignedIn />
  );

  return (
    <Boundary fallback={<Broken />}>
      <Switch>
        <Route path="/sign-in" component={FollowLink} />
        <Route path="/join" component={FollowLink} />
        <Route>{isSignedOut ? <SignIn /> : inside}</Route>
      </Switch>
    </Boundary>
  );
}

function SignedIn(): ReactNode {
  const me = api.useQuery("get", "/v1/me");
  const activity = useActivity();
  const [isModelPutOff, putModelOff] = useState(location.pathname !== "/");

  if (!me.data || !activity.data) {
    const error = me.failureReason ?? activity.failureReason;
    return <Porch>{error ? <Failure error={error} retry={() => location.reload()} /> : <Loading />}</Porch>;
  }

  const { guest, welcomed, administrator, model } = me.data;
  const { lastEvent } = activity.data;

  function screen(): ReactNode {
    if (guest) return <GuestShell lastEvent={lastEvent} />;
    if (!welcomed) return <Welcome />;
    if (administrator && model === null && !isModelPutOff)
      return <ChooseModel onLater={() => putModelOff(true)} />;

    return <Shell lastEvent={lastEvent} />;
  }

  return <MeContext value={me.data}>{screen()}</MeContext>;
}
