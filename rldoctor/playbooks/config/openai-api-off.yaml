id: openai-api-off
summary: The workflow uses the engine's OpenAI API or history, which is off
frameworks: {trinity: ''}
let:
  engine: "'explorer.rollout_model.'"
  calls_api: "[name for name in trinity.workflows(job) if name in agents]"
  agents: >-
    ['agentscope_workflow_adapter', 'agentscope_workflow_adapter_v1', 'agentscope_react_workflow', 'as_react_workflow',
    'agentscope_react_math_workflow', 'agentscopev0_react_math_workflow', 'agentscope_v1_react_search_workflow', 'email_search_workflow']
  needs_tools: fired('log') and 'tool choice' in hit.text
title: >-
  {"The workflow offers tools, and the engine's OpenAI server parses no tool calls" if needs_tools else
  "The workflow uses the engine's OpenAI API or history, which is off"}
explanation: >-
  Agent workflows talk to the rollout model through its OpenAI server, and take their experiences from the history
  that it records. Both are off by default, and so is the parsing of tool calls.
config:
  severity: warning
  steps:
    - ask: Is a built-in agent workflow or a step-wise one used?
      when: calls_api or 'step_wise_alfworld_workflow' in trinity.workflows(job)
    - ask: Is what it needs off?
      when: >-
        trinity.mode(job) in ('both', 'explore', 'colocate')
        and (not cfg[engine + 'enable_history'] or (calls_api and not cfg[engine + 'enable_openai_api']
        and cfg[engine + 'engine_type'] not in ('sglang', 'external')))
log:
  severity: error
  signatures:
    - {text: OpenAI API server is not running}
    - {text: API server is not enabled for this model}
    - {text: OpenAI API is not enabled for this model}
    - {text: please set `enable_openai_api`}
    - {text: Please set `enable_openai_api`}
    - {text: History recording is not enabled}
    - {text: must have history enabled}
    - {text: tool choice requires --enable-auto-tool-choice}
fixes:
  - title: Parse tool calls in the Hermes format
    safety: safe
    when: needs_tools
    hold: not (cfg.explorer.rollout_model.tool_call_parser or otherwise(actor.model.model_type in ('qwen2', 'qwen3'), False))
    tradeoff: That is the format of Qwen2.5 and Qwen3. Other models need their own parser.
    set:
      cfg.explorer.rollout_model.enable_auto_tool_choice: true
      cfg.explorer.rollout_model.tool_call_parser: cfg.explorer.rollout_model.tool_call_parser or 'hermes'
  - title: Turn both on
    safety: safe
    when: not needs_tools
    set:
      cfg.explorer.rollout_model.enable_openai_api: true
      cfg.explorer.rollout_model.enable_history: true
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/models/model.py
examples:
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: History recording is not enabled.
  - fires: false
    framework: trinity
    log: |
      INFO 11-21 10:41:52 [explorer.py:194] Explore step 38 started.
  - {fires: warning, framework: trinity, set: {buffer.explorer_input.default_workflow_type: as_react_workflow}}
  - fires: error
    framework: trinity
    log: |
      openai.BadRequestError: Error code: 400 - "auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set
    changes: {explorer.rollout_model.enable_auto_tool_choice: true, explorer.rollout_model.tool_call_parser: hermes}
