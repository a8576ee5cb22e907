/** The floor: a loop with no library, which checks nothing. It keeps nothing either, unless it is given `keep`. */
export function open({ modelUrl, job, tool }, keep) {
  const { name, description } = tool;
  const tools = [{ type: "function", function: { name, description, parameters: tool.schema } }];

  async function run() {
    const messages = [{ role: "user", content: job }];
    const add = (message) => {
      messages.push(message);
      return keep?.(message, messages.length);
    };

    for (;;) {
      const response = await fetch(`${modelUrl}/chat/completions`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ model: "instant", messages, tools }),
      });
      const [{ message }] = (await response.json()).choices;
      if (!message.tool_calls) return;

      await add(message);
      for (const call of message.tool_calls) {
        const content = tool.run(JSON.parse(call.function.arguments));
        await add({ role: "tool", tool_call_id: call.id, content });
      }
    }
  }
  return { run };
}
