id: routing-replay-without-routes
summary: The actor replays the rollout's routes (R3), and the rollout does not return them
frameworks: {verl: ">=0.7"}
let:
  run: verl.setup(job)
  mode: "'actor_rollout_ref.actor.' + (run.engine + '.' if run.engine_workers else '') + 'router_replay.mode'"
  records: cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay
title: >-
  {"The tool loop of verl 0.7.0 drops the routed_experts that router replay R3 needs" if records else
  'router_replay.mode=R3 needs rollout.enable_rollout_routing_replay=True'}
explanation: R3 makes the actor use the experts that the rollout chose. Without routed_experts in the batch, there is nothing to replay.
keys: "[mode, 'actor_rollout_ref.rollout.enable_rollout_routing_replay']"
supersedes: [batch-field-missing]
priority: 3
config:
  severity: warning
  steps:
    - ask: Does the actor replay the rollout's routes?
      when: actor.backend in ('megatron', 'veomni') and cfg[mode] == 'R3'
    - ask: Do none reach it?
      when: >-
        not records or job.runs('verl', '<0.7.1') and cfg.actor_rollout_ref.rollout.agent.default_agent_loop == 'tool_agent'
log:
  severity: error
  signatures:
    - {text: not found in TensorDict with keys, pattern: 'key \W*routed_experts'}
  steps:
    - ask: Does the config show why?
      when: not records or job.runs('verl', '<0.7.1')
fixes:
  - title: Record the routes in the rollout
    safety: changes-training
    when: not records
    set: {cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay: true}
  - title: Replay the actor's own routes (R2)
    safety: changes-training
    set: {"cfg[mode]": "'R2'", cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay: false}
  - {title: Use verl 0.8 or later, safety: manual, when: records}
sources:
  - https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/actor/megatron_actor.py
  - https://github.com/verl-project/verl/commit/c6255ae38
examples:
  - {fires: warning, framework: verl, base: verl-megatron, set: {actor_rollout_ref.actor.megatron.router_replay.mode: R3}, changes: {actor_rollout_ref.rollout.enable_rollout_routing_replay: true}}
  - {fires: false, framework: verl, base: verl-megatron, set: {actor_rollout_ref.actor.megatron.router_replay.mode: R3, actor_rollout_ref.rollout.enable_rollout_routing_replay: true}}
  - fires: error
    framework: verl
    base: verl-megatron
    version: 0.7.0
    set: {actor_rollout_ref.actor.router_replay.mode: R3, actor_rollout_ref.rollout.enable_rollout_routing_replay: true, actor_rollout_ref.rollout.agent.default_agent_loop: tool_agent}
    log: "KeyError: 'key \"routed_experts\" not found in TensorDict with keys [...]'\n"
    changes: {actor_rollout_ref.actor.router_replay.mode: R2}
