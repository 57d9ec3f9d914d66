id: rollout-log-probs-biased
summary: The rollout's log-probs correct the loss, and come from another distribution than the trainer's
frameworks: {verl: ">=0.5"}
let:
  mode: >-
    otherwise(cfg.actor_rollout_ref.rollout.engine_kwargs.vllm.logprobs_mode, None)
    or otherwise(cfg.actor_rollout_ref.rollout.logprobs_mode, None) or 'raw_logprobs'
  is_raw: mode == 'raw_logprobs'
  is_cut: cfg.actor_rollout_ref.rollout.top_p < 1 or cfg.actor_rollout_ref.rollout.top_k > 0 and knobs.reaches_engine(job, 'top_k')
title: >-
  The rollout's log-probs {f'leave out the temperature of {rollout.temperature:g}' if is_raw else 'are renormalised after top_p and top_k'},
  so the importance weights are biased
explanation: >-
  {"vLLM's V1 engine returns raw log-probs, and the trainer divides its logits by the temperature." if is_raw else
  'vLLM returns the probabilities among the tokens that it kept, and the trainer those in the whole vocabulary.'}
  The two differ even for equal weights, which shows as a large rollout mismatch from the first step.
config:
  severity: "'warning' if is_raw else 'note'"
  steps:
    - ask: Does the loss use the rollout's log-probs?
      when: >-
        cfg.actor_rollout_ref.rollout.calculate_log_probs and rollout.backend == 'vllm' and any([otherwise(cfg[name], None) for name in
        ['algorithm.rollout_is', 'algorithm.rollout_correction.rollout_is', 'algorithm.rollout_correction.rollout_rs',
        'algorithm.rollout_correction.bypass_mode']] + [otherwise(cfg.actor_rollout_ref.actor.tis_imp_ratio_cap, 0) > 0])
    - ask: Do they differ from the trainer's by the way of sampling?
      when: "rollout.temperature not in (0, 1) and job.env('VLLM_USE_V1') != '0' if is_raw else is_cut"
fixes:
  - title: Sample from the whole distribution
    safety: changes-training
    when: not is_raw
    set: {cfg.actor_rollout_ref.rollout.top_p: 1.0, cfg.actor_rollout_ref.rollout.top_k: -1}
  - {title: Sample at temperature 1, safety: changes-training, when: is_raw, set: {rollout.temperature: 1.0}}
  - title: Ask vLLM for the log-probs that it sampled from
    safety: manual
    when: is_raw
    steps: ["Set rollout.logprobs_mode, or before verl 0.7 rollout.engine_kwargs.vllm.logprobs_mode, to processed_logprobs. Older vLLM versions lack it."]
sources:
  - https://github.com/vllm-project/vllm/issues/42259
  - https://github.com/huggingface/trl/issues/4159
  - https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/config/rollout.py
examples:
  - fires: warning
    framework: verl
    version: "0.6.1"
    set: &warm {actor_rollout_ref.rollout.calculate_log_probs: true, algorithm.rollout_correction.rollout_is: token, actor_rollout_ref.rollout.temperature: 0.7}
  - {fires: false, framework: verl, version: "0.7.0", set: *warm}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.calculate_log_probs: true, algorithm.rollout_correction.rollout_is: token, actor_rollout_ref.rollout.top_p: 0.9}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.top_p: 0.9}}
