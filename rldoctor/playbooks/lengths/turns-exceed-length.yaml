id: turns-exceed-length
summary: A conversation may grow longer than what the trainer keeps of it, and is cut without a warning
frameworks: {verl: "<0.7"}
let:
  search_r1: has('max_turns') and has('data.max_obs_length')
  turns: cfg.max_turns * (lengths.response + cfg.data.max_obs_length)
  context: cfg.actor_rollout_ref.rollout.max_model_len
title: >-
  {f'max_turns={cfg.max_turns} can add {turns} tokens, and the context is cut to max_prompt_length={lengths.prompt}' if search_r1
  else f'Conversations may run to max_model_len={context}, and only {lengths.response} tokens after the prompt are kept'}
explanation: >-
  {'Search-R1 and its forks cut the rolling context from the left, so late turns lose the question, and the end of a long trajectory is not trained on.'
  if search_r1 else "SGLang's multi-turn rollout goes on until max_model_len, and then cuts all turns together to max_response_length. A long conversation loses its last turns, with the answer that the reward looks for."}
keys: >-
  ['data.max_prompt_length', 'max_turns', 'data.max_obs_length'] if search_r1
  else ['actor_rollout_ref.rollout.max_model_len', 'data.max_response_length']
priority: 3
config:
  severity: "'warning' if search_r1 else 'note'"
  steps:
    - ask: Can the turns outgrow the limit?
      when: >-
        turns > lengths.prompt if search_r1 else cfg.actor_rollout_ref.rollout.multi_turn.enable and
        cfg.actor_rollout_ref.rollout.mode == 'sync' and rollout.backend == 'sglang' and (context or 0) > lengths.total
fixes:
  - title: Make room for the question and every turn
    safety: changes-training
    when: search_r1
    hold: true
    tradeoff: Longer sequences take more memory.
    set: {lengths.prompt: "turns + otherwise(cfg.data.max_start_length, 256)"}
  - title: Keep whole conversations
    safety: changes-training
    when: not search_r1
    hold: true
    tradeoff: Longer sequences take more memory.
    set: {lengths.response: context - lengths.prompt}
  - title: End conversations at {lengths.total} tokens
    safety: changes-training
    when: not search_r1
    hold: true
    tradeoff: It saves the turns that would be thrown away, and keeps no more of them.
    set: {cfg.actor_rollout_ref.rollout.max_model_len: lengths.total}
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/rollout/schemas.py
  - https://github.com/PeterGriffinJin/Search-R1/blob/main/search_r1/llm_agent/generation.py
examples:
  - fires: note
    framework: verl
    version: 0.4.1
    set: {actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.max_model_len: 8000}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.multi_turn.enable: true}}
  - {fires: warning, framework: verl, version: "0.2", set: {max_turns: 6, data.max_obs_length: 500, data.max_response_length: 500, data.max_prompt_length: 4096}}
  - {fires: false, framework: verl, version: "0.2", set: {max_turns: 4, data.max_obs_length: 500, data.max_response_length: 500, data.max_prompt_length: 4096}}
