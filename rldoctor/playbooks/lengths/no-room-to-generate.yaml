id: no-room-to-generate
summary: A prompt fills the engine's context, so no token can be generated
title: A prompt leaves no room to generate within max_model_len
explanation: >-
  max_tokens is what remains of the context after the prompt. Earlier turns, tool output and image tokens count as
  prompt, so a long multi-turn episode drives it below what is asked for, or to zero.
let:
  excess: otherwise(hit.excess, 0) or 0
  roomier: arithmetic.round_up(lengths.total + excess if excess else 2 * lengths.prompt, 512)
keys: switches.keys(job, 'rollout.context_length', 'lengths.prompt', 'lengths.response')
priority: 2
log:
  severity: error
  signatures:
    - {text: max_tokens must be at least 1, pattern: '(?:got -(?P<excess>\d+))|$'}
    - text: leaves no room to generate
    - text: exceeds available response_length
    - text: exceeds available context space
    - {text: max_new_tokens must be at least 0, pattern: '(?:got -(?P<excess>\d+))|$'}
    - text: not in valid range
      pattern: max_tokens -?\d+
fixes:
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    when: >-
      job.runs('verl') and not otherwise(cfg.actor_rollout_ref.rollout.multi_turn.enable, True)
      and not crash.passed_through(job, 'tool', 'llm_agent')
    set: {cfg.data.filter_overlong_prompts: true}
  - title: Double the engine's context
    safety: safe
    when: otherwise(rollout.context_length < actor.model.max_positions, True)
    tradeoff: The KV cache must hold one such sequence, and the model must allow it.
    set: {rollout.context_length: 'min(rollout.context_length * 2, otherwise(actor.model.max_positions, None) or rollout.context_length * 2)'}
  - title: Allow prompts of {roomier} tokens, which widens the context too
    safety: changes-training
    when: job.runs('verl', '<0.7') and rollout.context_length == lengths.total
    tradeoff: Longer sequences take more GPU memory.
    set: {lengths.prompt: roomier}
  - title: Keep episodes within the context
    safety: manual
    steps:
      - Raise max_model_len, or the response length where it sets the context.
      - End an episode when its budget is spent, cap turns and tool output, and filter overlong prompts.
sources:
  - https://github.com/verl-project/verl/pull/4668
  - https://github.com/TIGER-AI-Lab/verl-tool/issues/88
  - https://github.com/vllm-project/vllm/issues/4667
  - https://github.com/verl-project/verl/blob/main/verl/workers/rollout/vllm_rollout/vllm_async_server.py
examples:
  - {fires: error, framework: verl, log: "AssertionError: max_tokens 2048 exceeds available response_length 1711\n"}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: max_tokens must be at least 1, got -239.
  - fires: false
    framework: verl
    log: |
      Sampling params: {'max_tokens': 1}
  - fires: error
    framework: verl
    version: 0.6.1
    set: {actor_rollout_ref.rollout.mode: async, data.filter_overlong_prompts: true}
    log: "ValueError: max_tokens must be at least 1, got -239.\n"
    changes: {data.max_prompt_length: 3584}
