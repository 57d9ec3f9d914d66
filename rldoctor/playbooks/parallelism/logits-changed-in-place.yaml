id: logits-changed-in-place
summary: The logits were changed in place before the entropy's backward pass
frameworks: {verl: ''}
title: The logits were changed in place before the entropy's backward pass
explanation: >-
  Megatron's log-prob kernel overwrites the logits, which an entropy bonus still needs. Later releases copy them
  first.
keys: "[name for name in ['actor_rollout_ref.actor.entropy_coeff'] if job.accepts(name)]"
config:
  severity: warning
  title: With an entropy bonus, the first Megatron update of this verl fails on logits that were changed in place
  explanation: Megatron's log-prob kernel overwrites the logits, which the entropy's backward pass still needs. verl 0.6 copies them first.
  steps:
    - ask: Is it Megatron in a release that does not copy the logits?
      when: job.runs('verl', '>=0.4,<0.6') and actor.backend == 'megatron' and not actor.fused_logits
    - ask: Is there an entropy bonus?
      when: algorithm.entropy_coefficient
log:
  severity: error
  signatures:
    - {text: has been modified by an inplace operation}
  steps:
    - ask: Is there an entropy bonus?
      when: otherwise(algorithm.entropy_coefficient, crash.passed_through(job, 'megatron'))
fixes:
  - title: Upgrade verl or copy the logits
    safety: manual
    steps:
      - Compute the entropy from logits.clone() in the actor.
  - title: Train without the entropy bonus
    safety: changes-training
    hold: not fired('log')
    set: {algorithm.entropy_coefficient: 0}
sources:
  - https://github.com/verl-project/verl/pull/2484
examples:
  - {fires: warning, framework: verl, base: megatron, version: 0.5.0, set: {actor_rollout_ref.actor.entropy_coeff: 0.001}}
  - {fires: false, framework: verl, base: megatron, version: 0.6.0, set: {actor_rollout_ref.actor.entropy_coeff: 0.001}}
  - fires: error
    framework: verl
    base: megatron
    set: {actor_rollout_ref.actor.entropy_coeff: 0.001}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation
