id: vllm-preemption-assert
summary: vLLM's V0 scheduler fails on a preempted request with several samples
title: vLLM preempted a request with several samples because the KV cache was full, and failed to resume it
explanation: >-
  The V0 engine keeps the n samples of a prompt in one group. When all but one have ended and the group is preempted, it
  is computed again as a prompt, which the scheduler expects to be a single sequence. So it strikes at random, as responses
  grow long.
keys: switches.keys(job, 'rollout.memory_fraction', 'rollout.chunked_prefill', 'rollout.tp', 'rollout.max_sequences')
priority: 2
log:
  severity: error
  signatures:
    - text: assert len(seqs) == 1
    - text: assert query_len == 1
  steps:
    - ask: Did vLLM raise it, as the first real failure?
      when: hit.standing == 'root' and crash.raised_in(job, 'vllm')
fixes:
  - title: Raise the engine's share of the card to {share}
    safety: safe
    when: rollout.memory_fraction < 0.8
    tradeoff: Preemption becomes rarer, and less is left for the trainer during rollout.
    choose: {share: gpu_oom.higher_shares(job)}
    set: {rollout.memory_fraction: share}
  - title: Turn chunked prefill off, so that fewer requests are admitted at once
    safety: safe
    when: rollout.chunked_prefill
    set:
      rollout.chunked_prefill: false
      rollout.batched_tokens: max(rollout.batched_tokens, rollout.context_length)
  - title: Upgrade to vLLM 0.8.2 or later, and use its V1 engine
    safety: manual
    steps:
      - That needs verl 0.3 or later, and VLLM_ATTENTION_BACKEND unset.
      - Meanwhile a larger tensor parallel size, or a lower max_num_seqs, also leaves more KV cache for each request.
sources:
  - https://github.com/verl-project/verl/issues/584
  - https://github.com/hkust-nlp/Laser/issues/2
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/core/scheduler.py
  - https://github.com/vllm-project/vllm/issues/5578
examples:
  - fires: error
    framework: verl
    version: '0.2'
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/core/scheduler.py", line 40, in schedule
          assert len(seqs) == 1
      AssertionError
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/reward.py", line 40, in run
          assert len(seqs) == 1
      AssertionError
