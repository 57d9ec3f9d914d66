id: agent-fork-group-size
summary: An agent fork repeats each prompt itself, and needs rollout.n to stay 1
frameworks: {verl: ""}
let:
  own: "'env.rollout.n' if has('env.env_name') or 'verl+env' in otherwise(hit.text, '') else 'actor_rollout_ref.rollout.n_agent'"
  samples: cfg.actor_rollout_ref.rollout.n
title: "This fork takes the samples per prompt in {own}, and rollout.n must stay 1"
explanation: >-
  Search-R1 and verl-agent repeat each prompt before the first turn, and then expect one response for each running
  episode. With rollout.n above 1 the engine returns several at every turn, and the job stops on an assertion.
keys: "['actor_rollout_ref.rollout.n', own]"
priority: 3
config:
  severity: warning
  steps:
    - ask: Is it a job of such a fork, with its turn loop on?
      when: >-
        (has('env.env_name') and has('env.max_steps'))
        or (has('max_turns') and has('data.max_obs_length') and has('retriever.url') and otherwise(cfg.do_search, True))
    - ask: Does the engine draw several samples?
      when: samples > 1
log:
  severity: error
  signatures:
    - {text: "In verl+env, we keep n=1"}
    - {text: "assert active_mask.sum() == responses.shape[0]"}
  steps:
    - ask: Does the engine draw several samples, as far as is known?
      when: otherwise(samples > 1, True)
fixes:
  - title: "Ask for the samples in {own}"
    safety: changes-training
    tradeoff: The batch sizes of the update then count responses, and no longer prompts.
    when: has(own)
    set: {cfg.actor_rollout_ref.rollout.n: 1, "cfg[own]": "max(samples, cfg[own])"}
  - title: "Draw one sample at each turn, then set {own} to the group's size"
    safety: changes-training
    set: {cfg.actor_rollout_ref.rollout.n: 1}
sources:
  - https://github.com/PeterGriffinJin/Search-R1/blob/main/search_r1/llm_agent/tensor_helper.py
  - https://github.com/CazeroZ/hgpo/blob/HEAD/verl/trainer/main_ppo.py
examples:
  - fires: warning
    framework: verl
    version: "0.2"
    set: {max_turns: 2, data.max_obs_length: 100, retriever.url: "http://localhost:8000", actor_rollout_ref.rollout.n: 5, actor_rollout_ref.rollout.n_agent: 1}
    changes: {actor_rollout_ref.rollout.n: 1, actor_rollout_ref.rollout.n_agent: 5}
  - {fires: false, framework: verl, version: "0.2", set: {max_turns: 2, data.max_obs_length: 100, retriever.url: "http://localhost:8000", do_search: false}}
  - {fires: false, framework: verl, version: 0.4.0, set: {env.env_name: Webshop, env.max_steps: 15, env.rollout.n: 8, actor_rollout_ref.rollout.n: 1}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/search_r1/llm_agent/tensor_helper.py", line 1, in _example_level_pad
          assert active_mask.sum() == responses.shape[0]
      AssertionError
