id: tool-calls-not-parsed
summary: The agent loop cannot parse tool calls that the model writes
frameworks: {verl: ">=0.5"}
title: The model writes tool calls that the parser cannot read
explanation: >-
  Such a call is dropped, and an episode with no other call ends there with no tool result. A few are normal early in
  training. Many mean that multi_turn.format does not match the chat template, that the model never learnt the format,
  or that the policy is collapsing.
keys: "[name for name in ['actor_rollout_ref.rollout.multi_turn.format'] if job.accepts(name)]"
log:
  severity: note
  signatures:
    - {text: Failed to decode tool call}
fixes:
  - title: Compare the responses with the parser's format
    safety: manual
    steps:
      - Set trainer.rollout_data_dir, and read the calls that failed.
      - The hermes format is a JSON object with name and arguments, between <tool_call> tags. Code in an argument must be escaped as JSON.
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/agent_loop/tool_parser.py"]
examples:
  - {fires: note, framework: verl, log: "(AgentLoopWorker pid=20) ERROR:2026-08-20 10:00:00,000:Failed to decode tool call: Expecting value: line 2 column 1 (char 1)\n"}
  - {fires: false, framework: verl}
