id: tool-output-in-loss
summary: Tool results and retrieved text are trained on as if the policy had written them
frameworks: {verl: ""}
let:
  search_r1: has('actor_rollout_ref.actor.state_masking')
title: Tool output is not masked out of the loss
explanation: >-
  The policy did not sample those tokens, and finds many of them very unlikely. Training on them blows up the KL and the
  gradient norm. {'In Search-R1 and its forks only state_masking leaves them out.' if search_r1 else
  'Before 0.5 the Megatron actor takes its loss mask from the attention mask.'}
keys: "['actor_rollout_ref.actor.state_masking' if search_r1 else 'actor_rollout_ref.actor.strategy']"
priority: 3
config:
  severity: warning
  steps:
    - ask: Do episodes hold tool output that this trainer does not mask?
      when: >-
        (not cfg.actor_rollout_ref.actor.state_masking and cfg.max_turns > 1 and otherwise(cfg.do_search, True)) if search_r1 else
        (job.runs('verl', '>=0.4,<0.5') and actor.backend == 'megatron' and cfg.actor_rollout_ref.rollout.multi_turn.enable)
fixes:
  - {title: Mask retrieved text, safety: changes-training, when: search_r1, set: {cfg.actor_rollout_ref.actor.state_masking: true}}
  - {title: "Use verl 0.5 or later, or train with FSDP", safety: manual, when: not search_r1}
sources: ["https://github.com/verl-project/verl/pull/2543", "https://github.com/PeterGriffinJin/Search-R1/blob/main/verl/workers/actor/dp_actor.py"]
examples:
  - {fires: warning, framework: verl, version: 0.4.1, base: verl-megatron, set: {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.name: sglang}}
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.state_masking: false, max_turns: 4}}
  - {fires: false, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.state_masking: true, max_turns: 4}}
  - {fires: false, framework: verl, version: 0.5.0, base: verl-megatron, set: {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.name: sglang}}
