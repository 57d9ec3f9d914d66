id: tools-never-called
summary: Tools or an interaction are configured, and the rollout that runs never calls them
frameworks: {verl: ">=0.4"}
let:
  run: verl.setup(job)
  has_loop: job.runs('verl', '>=0.5') and run.serves_rollouts
  single: otherwise(cfg.actor_rollout_ref.rollout.agent.default_agent_loop, 'single_turn_agent') == 'single_turn_agent'
  most_turns: otherwise(max([0] + [step.values.get('num_turns/max', 0) for step in job.log.steps]), 0)
  model: str(actor.model_path).lower()
  parser: >-
    'qwen3_coder' if job.runs('verl', '>=0.7.1') and any([name in model for name in ['qwen3.5', 'qwen3_5', 'qwen3-coder']])
    else 'gpt-oss' if job.runs('verl', '>=0.6.1') and 'gpt-oss' in model else None
  tools: cfg.actor_rollout_ref.rollout.multi_turn.tool_config_path or otherwise(cfg.actor_rollout_ref.rollout.multi_turn.function_tool_path, None)
  interacts: job.runs('verl', '>=0.6') and otherwise(cfg.actor_rollout_ref.rollout.multi_turn.interaction_config_path, None)
  fault: >-
    'sync' if not run.serves_rollouts and rollout.backend == 'vllm'
    else 'off' if not run.serves_rollouts and not cfg.actor_rollout_ref.rollout.multi_turn.enable
    else 'turns' if has_loop and cfg.actor_rollout_ref.rollout.multi_turn.max_assistant_turns == 1
    else 'parser' if has_loop and tools and parser and cfg.actor_rollout_ref.rollout.multi_turn.format == 'hermes'
    else 'agent' if has_loop and single and not cfg.data.custom_cls.path else None
title: >-
  {'The synchronous vLLM rollout never calls tools' if fault == 'sync'
  else 'Tools are never called while multi_turn.enable is off' if fault == 'off'
  else 'With max_assistant_turns=1, every episode ends before its first tool call runs' if fault == 'turns'
  else 'The hermes parser does not read the tool calls of this model' if fault == 'parser'
  else 'Only rows whose agent_name is tool_agent get tool calls and further turns'}
explanation: >-
  {'Only SGLang, or the agent loop of rollout.mode=async, runs more than one turn.' if fault == 'sync'
  else 'SGLang then generates a single turn.' if fault == 'off'
  else 'The limit is checked before the reply is searched for calls.' if fault == 'turns'
  else f'Its chat template writes them in the {parser} format.' if fault == 'parser'
  else 'The agent loop is chosen by that column of the dataset, and not by multi_turn.enable. Without it, single_turn_agent runs.'}
  Nothing fails: the model trains on single turns, with no tool result.
priority: 1
config:
  severity: "'note' if fault == 'agent' and most_turns != 2 else 'warning'"
  steps:
    - ask: Are tools or an interaction configured?
      when: tools or interacts
    - ask: Does the rollout pass them by?
      when: run.stock_entry and fault and most_turns <= 2
log:
  severity: error
  title: multi_turn.enable is on, and the synchronous vLLM rollout has no turns
  explanation: The trainer then reads the loss_mask that only a multi-turn rollout, such as SGLang's, returns.
  signatures:
    - {text: not found in TensorDict with keys, pattern: 'key \W*loss_mask'}
  steps:
    - ask: Is that the rollout?
      when: cfg.actor_rollout_ref.rollout.multi_turn.enable and fault == 'sync'
fixes:
  - title: Make tool_agent the default agent loop
    safety: changes-training
    when: fault == 'agent'
    set: {cfg.actor_rollout_ref.rollout.agent.default_agent_loop: "'tool_agent'"}
  - title: Run the agent loop, with tools
    safety: changes-training
    when: fault == 'sync' and job.runs('verl', '>=0.6')
    set:
      cfg.actor_rollout_ref.rollout.mode: "'async'"
      cfg.actor_rollout_ref.rollout.agent.default_agent_loop: "'tool_agent'"
      cfg.data.return_raw_chat: true
  - title: Run SGLang's multi-turn rollout
    safety: changes-training
    when: fault in ('sync', 'off')
    set: {cfg.actor_rollout_ref.rollout.name: "'sglang'", cfg.actor_rollout_ref.rollout.multi_turn.enable: true, cfg.data.return_raw_chat: true}
  - title: Allow a second turn, which reads the result
    safety: changes-training
    when: fault == 'turns'
    set: {cfg.actor_rollout_ref.rollout.multi_turn.max_assistant_turns: 2}
  - title: Parse the calls as {parser}
    safety: changes-training
    when: fault == 'parser'
    set: {cfg.actor_rollout_ref.rollout.multi_turn.format: parser, cfg.actor_rollout_ref.rollout.agent.default_agent_loop: "'tool_agent'"}
  - {title: "Give each row of the data an agent_name of tool_agent", safety: manual, when: fault == 'agent'}
sources: ["https://github.com/verl-project/verl/issues/3257", "https://github.com/verl-project/verl/issues/3008", "https://github.com/verl-project/verl/blob/v0.8.0/verl/experimental/agent_loop/agent_loop.py"]
examples:
  - fires: note
    framework: verl
    set: &tools {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.multi_turn.tool_config_path: tools.yaml}
    changes: {actor_rollout_ref.rollout.agent.default_agent_loop: tool_agent}
  - {fires: warning, framework: verl, set: *tools, log: "step:1 - num_turns/max:2 - actor/grad_norm:0.2\n"}
  - {fires: warning, framework: verl, version: "0.6.1", set: *tools, changes: {actor_rollout_ref.rollout.mode: async}}
  - {fires: false, framework: verl, set: *tools, log: "step:1 - num_turns/max:6 - actor/grad_norm:0.2\n"}
  - {fires: false, framework: verl}
  - {fires: note, framework: verl, version: 0.7.1, set: {actor_rollout_ref.rollout.multi_turn.interaction_config_path: user.yaml}}
  - fires: warning
    framework: verl
    set: {<<: *tools, actor_rollout_ref.rollout.agent.default_agent_loop: tool_agent, actor_rollout_ref.rollout.multi_turn.max_assistant_turns: 1}
