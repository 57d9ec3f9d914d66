id: bf16-weights
summary: The optimizer updates bf16 weights directly, and small steps are rounded away
frameworks: {verl: "", easyr1: "", areal: ""}
title: "The actor's weights are stored in bf16, which rounds away updates at a learning rate of {algorithm.learning_rate}"
explanation: >-
  bf16 keeps about three digits. With no fp32 master weights, an Adam step of this size is below the spacing of most
  weights, so they never move and the reward stays flat.
config:
  severity: "'note' if job.runs('areal', '<2') else 'warning'" # there it is the default
  steps:
    - ask: Does FSDP train all weights in bf16, with no master copy or compensation?
      when: >-
        actor.backend in ('fsdp', 'fsdp2') and actor.weights_dtype == 'bf16' and not actor.lora_rank
        and actor.optimizer_bytes <= 4
    - ask: Is the learning rate below the spacing of a typical bf16 weight?
      when: algorithm.learning_rate < (5e-6 if job.runs('areal', '<2') else 3e-5) # AReaL's examples learn above that
      shows: "weights in {actor.weights_dtype}, learning rate {algorithm.learning_rate}"
fixes:
  - title: Keep fp32 master weights
    safety: changes-training
    tradeoff: Weights, gradients and optimizer state take twice the memory. The forward pass stays in bf16.
    set: {actor.weights_dtype: "'fp32'"}
  - title: Use the optimizer that compensates for bf16 rounding
    safety: changes-training
    when: job.runs('areal')
    set: {cfg.actor.optimizer.type: "'adam_bf16'"}
sources: ["https://github.com/verl-project/verl/issues/5308"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.model_dtype: bf16}}
  - {fires: false, framework: easyr1, set: {worker.actor.fsdp.torch_dtype: bf16, worker.actor.optim.strategy: adamw_bf16}}
  - {fires: false, framework: verl}
