id: quantile-too-large
summary: A batch has more tokens than torch.quantile takes
frameworks: {verl: ""}
let:
  weights: fired('config') or crash.passed_through(job, 'mismatch_helper', 'compute_is_metrics')
  longest_mean: 16777216 // batch.samples
title: "{'The percentiles of the importance weights' if weights else 'A percentile'} cannot be computed over this many tokens"
explanation: >-
  torch.quantile takes at most 16 million values, and gets one for each response token of the batch.
  {'verl 0.6.0 logs such percentiles whenever algorithm.rollout_is_threshold is set; 0.6.1 dropped them.' if weights else ''}
keys: "(['algorithm.rollout_is_threshold'] if weights else []) + [key(batch.prompts), key(lengths.response)]"
config:
  severity: "'warning' if 4 * longest_mean < lengths.response else 'note'"
  title: The importance weights' percentiles stop the job once responses average {longest_mean:,} tokens
  steps:
    - ask: Does verl 0.6.0 compute rollout importance weights?
      when: job.runs('verl', '==0.6.0') and cfg.algorithm.rollout_is_threshold and cfg.actor_rollout_ref.rollout.calculate_log_probs
    - ask: Can a batch hold more response tokens than torch.quantile takes?
      when: longest_mean < lengths.response
log:
  severity: error
  signatures:
    - {text: quantile() input tensor is too large}
fixes:
  - title: "{'Upgrade to verl 0.6.1, or remove' if weights else 'Remove'} the torch.quantile calls"
    safety: manual
  - title: Turn the rollout importance weights off
    safety: changes-training
    when: weights
    hold: not fired('log')
    set: {cfg.algorithm.rollout_is_threshold: null, cfg.algorithm.rollout_is: false}
sources: ["https://github.com/verl-project/verl/commit/4f1c489e4"]
examples:
  - {fires: warning, framework: verl, version: 0.6.0, set: {algorithm.rollout_is_threshold: 2.0, actor_rollout_ref.rollout.calculate_log_probs: true, data.train_batch_size: 512, actor_rollout_ref.rollout.n: 16, data.max_response_length: 20480}}
  - {fires: false, framework: verl, version: 0.6.0, set: {algorithm.rollout_is_threshold: 2.0, actor_rollout_ref.rollout.calculate_log_probs: true, data.train_batch_size: 512, actor_rollout_ref.rollout.n: 16, data.max_response_length: 2048}}
  - fires: error
    framework: verl
    version: 0.6.0
    set: {algorithm.rollout_is_threshold: 2.0}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/trainer/ppo/mismatch_helper.py", line 40, in run
      RuntimeError: quantile() input tensor is too large
  - {fires: false, framework: verl, log: "RuntimeError: quantile() input tensor must be non-empty\n"}
