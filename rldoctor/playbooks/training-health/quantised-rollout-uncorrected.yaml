id: quantised-rollout-uncorrected
summary: The rollout is quantised, and the loss does not correct for the mismatch
frameworks: {verl: ">=0.7"}
title: "The rollout samples in {cfg.actor_rollout_ref.rollout.quantization}, with no importance correction"
explanation: >-
  The samples then come from another distribution than the trainer's. verl's FP8 experiments lose accuracy through this
  mismatch, and match bf16 with truncated importance sampling.
priority: 3
config:
  severity: warning
  steps:
    - ask: Is the rollout in FP8?
      when: cfg.actor_rollout_ref.rollout.quantization == 'fp8'
    - ask: Is every correction off?
      when: not any([cfg['algorithm.rollout_correction.' + name] for name in ('rollout_is', 'rollout_rs', 'bypass_mode')])
fixes:
  - title: Correct for it with truncated importance sampling
    safety: changes-training
    set: {cfg.algorithm.rollout_correction.rollout_is: "'token'", cfg.actor_rollout_ref.rollout.calculate_log_probs: true}
sources: ["https://github.com/verl-project/verl/blob/main/docs/low_precision/fp8.md"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.quantization: fp8}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.quantization: fp8, algorithm.rollout_correction.rollout_is: token}}
