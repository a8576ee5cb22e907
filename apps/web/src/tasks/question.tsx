import { MessageCircleQuestion } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useMe, useTask } from "../api/standing.ts";
import { post, useOutbox } from "../chat/outbox.ts";
import { useKept } from "../device/use-kept.ts";
import { Button } from "../ui/buttons.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Notice } from "../ui/states.tsx";
import { Asking } from "./asking.tsx";

export function QuestionCard({ task, question }: { task: string; question: string }): ReactNode {
  const { data } = useTask(task);
  const waiting = data?.waitingFor === "answer" && data.question === question ? data : undefined;

  return (
    <Asking
      icon={MessageCircleQuestion}
      title={waiting ? "A question" : "An earlier question"}
      task={task}
      isWaiting={waiting !== undefined}
    >
      <Markdown>{question}</Markdown>
      {waiting && !waiting.guest && <Answer key={waiting.updatedAt} task={task} />}
    </Asking>
  );
}

function Answer({ task }: { task: string }): ReactNode {
  const person = useMe().id;
  const [text, changeText] = useKept<string>(`${person}/answer/${task}`, "");
  const [isAnswered, setAnswered] = useState(false);
  const unsent = useOutbox((letters) =>
    letters.find((one) => one.venue.task === task && one.state !== "stored"),
  );

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    post({ person, venue: { task }, text, attachments: [] });
    changeText(() => "");
    setAnswered(true);
  }

  if (unsent?.refusal)
    return <Notice tone="bad">Your answer was not sent, and is kept on the task. {unsent.refusal}</Notice>;
  if (unsent || isAnswered) return <Notice>Your answer is on its way.</Notice>;

  return (
    <form className="row" onSubmit={answer}>
      <input
        aria-label="Your answer"
        placeholder="Your answer"
        required
        pattern=".*\S.*"
        value={text}
        onChange={({ target }) => changeText(() => target.value)}
      />
      <Button type="submit" look="primary">
        Answer
      </Button>
    </form>
  );
}
