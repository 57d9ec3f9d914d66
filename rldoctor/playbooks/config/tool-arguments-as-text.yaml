id: tool-arguments-as-text
summary: A chat template iterates over tool-call arguments that are still JSON text
title: The chat template wants the arguments of a tool call as a mapping, and got JSON text
explanation: >-
  In OpenAI's format the arguments are a JSON string. Templates that write each argument apart cannot read that, so the
  turn after the first tool call fails.
priority: 1
supersedes: [chat-template-refuses]
log:
  severity: error
  signatures:
    - {text: Can only get item pairs from a mapping}
    - {text: "'str object' has no attribute 'items'"}
fixes:
  - title: Parse the arguments before the template is applied
    safety: manual
    steps:
      - "{'AReaL does so from 2.0.' if job.runs('areal') else ''}"
      - In the data or the agent, replace each tool_calls[i].function.arguments with json.loads of it.
sources: ["https://github.com/areal-project/AReaL/commit/87a034e64"]
examples:
  - {fires: error, framework: areal, log: "TypeError: Can only get item pairs from a mapping.\n"}
  - {fires: false, framework: areal, log: "AttributeError: 'str' object has no attribute 'items'\n"}
