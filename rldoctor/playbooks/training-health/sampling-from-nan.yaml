id: sampling-from-nan
summary: The engine samples from logits that are NaN
let:
  shouts: "'!!!!' in hit.text"
  overflows: crash.step_reached(job) > 1 and otherwise(knobs.kl_overflows(job), False)
title: "{'The model writes only exclamation marks, as it does when its logits are NaN' if shouts else 'The rollout samples from probabilities that are NaN or inf'}"
explanation: >-
  {'The KL loss takes an exponential that this release does not bound, and one overflow leaves NaN weights.'
  if overflows else 'The weights probably diverged in an earlier update.' if crash.step_reached(job) else 'Before any update, this
  points to float16 overflow, a temperature near 0, or an engine that still has its dummy weights.'}
keys: switches.keys(job, 'rollout.dtype', 'rollout.temperature', 'algorithm.learning_rate')
follows: [non-finite-gradients, learning-rate-too-high, engine-weights-stale, lora-on-dummy-weights]
log:
  severity: "'warning' if shouts else 'error'"
  signatures:
    - text: probability tensor contains either
    - {text: "!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!", pattern: "!{150}"}
  steps:
    - ask: Did the job not recover?
      when: hit.standing != 'survived'
fixes:
  - title: Use the squared KL estimator, which cannot overflow
    safety: changes-training
    when: overflows
    tradeoff: Resume from a checkpoint before the NaN.
    changes: "knobs.turn(job, 'kl_loss_estimator', 'k2' if job.runs('openrlhf') else 'mse')"
  - title: Train without the KL loss
    safety: changes-training
    when: overflows and not job.runs('openrlhf')
    changes: knobs.turn(job, 'kl_loss', False)
  - title: Sample in bf16
    safety: changes-training
    when: rollout.dtype == 'fp16' and not crash.step_reached(job)
    tradeoff: It needs an Ampere card or newer.
    set: {rollout.dtype: "'bf16'"}
  - title: Find where the NaN comes from
    safety: manual
    steps:
      - >-
        Check grad_norm in the last steps. If it blew up, resume from an earlier checkpoint with a lower learning
        rate.
      - Use bf16 in place of fp16, a temperature well above 0, and load_format=safetensors.
sources:
  - https://github.com/verl-project/verl/issues/628
  - https://github.com/verl-project/verl/issues/721
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/generation/utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: probability tensor contains either `inf`, `nan` or element < 0
  - fires: false
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.2
  - fires: warning
    framework: verl
    version: 0.3.0.post1
    changes: {actor_rollout_ref.actor.kl_loss_type: mse}
    log: |
      step:59 - critic/score/mean:0.5
      !!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!
  - {fires: false, framework: verl, log: "!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!! WARNING\n"}
