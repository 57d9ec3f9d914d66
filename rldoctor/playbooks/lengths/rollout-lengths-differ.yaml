id: rollout-lengths-differ
summary: The rollout has a length limit of its own, below the data's
frameworks: {verl: ""}
each:
  part: "['prompt', 'response']"
let:
  own: "'actor_rollout_ref.rollout.' + part + '_length'"
  wanted: "'data.max_' + part + '_length'"
title: "rollout.{part}_length {cfg[own]} overrules {wanted} {cfg[wanted]}"
explanation: >-
  The rollout reads only its own key, which follows the data's unless it is set. {'Responses are truncated at the lower
  limit.' if part == 'response' else 'Prompts between the two pass the data loader, and are then truncated or break the batch.'}
keys: "[own, wanted]"
config:
  severity: warning
  steps:
    - ask: Are both set, the rollout's lower?
      when: given(own) and given(wanted) and cfg[own] < cfg[wanted]
fixes:
  - {title: "Give the rollout {cfg[wanted]} tokens too", safety: changes-training, set: {"cfg[own]": "cfg[wanted]"}}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/config/rollout/rollout.yaml"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.response_length: 512}, changes: {actor_rollout_ref.rollout.response_length: 2048}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.prompt_length: 2048}}
