id: replayed-routes-overrun
summary: The experts' routes that the rollout recorded for routing replay do not fit their tokens
frameworks: {verl: ">=0.7"}
let:
  run: verl.setup(job)
  mode: "'actor_rollout_ref.actor.' + (run.engine + '.' if run.engine_workers or given('actor_rollout_ref.actor.megatron.router_replay.mode') else '') + 'router_replay.mode'"
  resumed: fired('log') and 'expected Tensor' in hit.text
title: >-
  {'Routing replay (R3) cannot join the routed_experts of a partial rollout that was resumed' if resumed else
  'Routing replay (R3) fails on a multi-turn episode that overruns the response length'}
explanation: >-
  {'The engine returns them as NumPy arrays, and the client joins them as tensors.' if resumed else
  'The tool loop cuts the tokens to max_response_length, and leaves the routed_experts that the rollout recorded at their full length.'}
  It is a bug that verl {'0.9.0' if resumed else '0.8.0'} fixed.
keys: "['actor_rollout_ref.rollout.enable_rollout_routing_replay']"
priority: 3
config:
  severity: warning
  steps:
    - ask: Does verl 0.7.1 record routes?
      when: job.runs('verl', '>=0.7.1,<0.8') and cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay
    - ask: Does the tool loop run?
      when: cfg.actor_rollout_ref.rollout.agent.default_agent_loop == 'tool_agent'
log:
  severity: error
  signatures:
    - {text: must match the existing size}
    - {text: "expected Tensor as element 0 in argument 0, but got numpy.ndarray"}
  steps:
    - ask: Were the routes being copied?
      when: crash.raised_in(job, 'routed_experts')
fixes:
  - title: Replay the actor's own routes (R2), and record none in the rollout
    safety: changes-training
    tradeoff: The trainer may then choose other experts than the rollout did.
    set: {"cfg[mode]": "'R2'", cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay: false}
  - {title: "Use the verl {'0.9.0' if resumed else '0.8.0'} release or later", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/2239fd0ff", "https://github.com/verl-project/verl/commit/f483b0710"]
examples:
  - fires: warning
    framework: verl
    base: verl-megatron
    version: 0.7.1
    set: &replay
      actor_rollout_ref.actor.megatron.router_replay.mode: R3
      actor_rollout_ref.rollout.enable_rollout_routing_replay: true
      actor_rollout_ref.rollout.agent.default_agent_loop: tool_agent
  - {fires: false, framework: verl, base: verl-megatron, version: 0.8.0, set: *replay}
  - fires: error
    framework: verl
    base: verl-megatron
    version: 0.8.0
    set: *replay
    changes: {actor_rollout_ref.actor.megatron.router_replay.mode: R2, actor_rollout_ref.rollout.enable_rollout_routing_replay: false}
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/agent_loop/agent_loop.py", line 737, in _agent_loop_postprocess
          routed_experts[:, start_pos:end_pos] = experts_tensor.unsqueeze(0)
      RuntimeError: The expanded size of the tensor (900) must match the existing size (950) at non-singleton dimension 1.
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/rollout/llm_server.py", line 388, in generate
          final_output.routed_experts = torch.cat(
      TypeError: expected Tensor as element 0 in argument 0, but got numpy.ndarray
