import { CommandError } from "../failure.ts";
import { findRunning } from "../local/presence.ts";
import { type Flags, loadSettings } from "../settings.ts";
import { interview } from "../setup/interview.ts";
import { print } from "../terminal/output.ts";
import { invocation, isInteractive } from "../terminal/text.ts";

const WITHOUT_A_TERMINAL = `Set-up asks questions, so it needs a terminal. Without one, set these variables:

  Anthropic       RETINUE_MODEL=anthropic/MODEL   ANTHROPIC_API_KEY=KEY
  OpenAI          RETINUE_MODEL=openai/MODEL      OPENAI_API_KEY=KEY
  Ollama          RETINUE_MODEL=ollama/MODEL
  Another server  RETINUE_MODEL=compatible/MODEL  RETINUE_COMPATIBLE_URL=URL/v1

Then check them with \`${invocation("doctor --live")}\`. docs/models.md lists every provider.`;

export async function setup(flags: Flags): Promise<void> {
  if (!isInteractive()) throw new CommandError(WITHOUT_A_TERMINAL);

  const settings = await loadSettings(flags);
  if ((await interview(settings)) !== "chosen") return;

  print(
    findRunning(settings.home)
      ? "Retinue is running, and uses this choice from now on, unless it was started with a flag or variable that wins."
      : `Next, talk to your agent: ${invocation("chat")}`,
  );
}
