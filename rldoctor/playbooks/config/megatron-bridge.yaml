id: megatron-bridge
summary: Megatron's engine is told not to use its bridge
frameworks: {verl: ">=0.7"}
let:
  run: verl.setup(job)
title: "The Megatron engine needs use_mbridge=True"
explanation: "The engine workers load and convert weights through the bridge alone."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the bridge off?
      when: "run.engine == 'megatron' and not cfg.actor_rollout_ref.actor.megatron.use_mbridge and run.engine_workers"
log:
  severity: error
  signatures:
    - {text: "use_mbridge must be True"}
fixes:
  - title: "Use the bridge"
    safety: safe
    set: {cfg.actor_rollout_ref.actor.megatron.use_mbridge: true}
  - title: Turn use_mbridge on
    safety: manual
    when: not fired('config')
    steps: ["Set actor_rollout_ref.actor.megatron.use_mbridge=True."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/megatron/transformer_impl.py"
examples:
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.use_mbridge: false}}
  - {fires: false, framework: verl, base: megatron, version: "0.7.1", set: {actor_rollout_ref.actor.megatron.use_mbridge: false}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: use_mbridge must be True
