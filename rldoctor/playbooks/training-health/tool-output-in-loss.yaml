id: tool-output-in-loss
summary: Tool results and retrieved text are trained on as if the policy had written them
frameworks: {verl: ""}
let:
  search_r1: has('actor_rollout_ref.actor.state_masking')
  dapo: job.runs('verl', '>=0.7') and verl.setup(job).recipe == 'dapo'
title: Tool output is not masked out of the loss
explanation: >-
  The policy did not sample those tokens, and finds many of them very unlikely. Training on them blows up the KL and the
  gradient norm. {'In Search-R1 and its forks only state_masking leaves them out.' if search_r1 else
  'The DAPO recipe replaces the response_mask of the agent loop by the attention mask.' if dapo else
  'Before 0.5 the Megatron actor takes its loss mask from the attention mask.'}
keys: "['actor_rollout_ref.actor.state_masking' if search_r1 else 'actor_rollout_ref.rollout.multi_turn.enable' if dapo else 'actor_rollout_ref.actor.strategy']"
priority: 3
config:
  severity: warning
  steps:
    - ask: Do episodes hold tool output that this trainer does not mask?
      when: >-
        (not cfg.actor_rollout_ref.actor.state_masking and cfg.max_turns > 1 and otherwise(cfg.do_search, True)) if search_r1 else
        (cfg.actor_rollout_ref.rollout.multi_turn.enable and (dapo or job.runs('verl', '>=0.4,<0.5') and actor.backend == 'megatron'))
fixes:
  - {title: Mask retrieved text, safety: changes-training, when: search_r1, set: {cfg.actor_rollout_ref.actor.state_masking: true}}
  - {title: "Use verl 0.5 or later, or train with FSDP", safety: manual, when: not search_r1 and not dapo}
  - title: Keep the rollout's mask
    safety: manual
    when: dapo
    steps: ["In dapo_ray_trainer.py, call compute_response_mask only where the batch has no response_mask. Or run verl.trainer.main_ppo."]
sources: ["https://github.com/verl-project/verl-recipe/blob/main/dapo/dapo_ray_trainer.py", "https://github.com/verl-project/verl/pull/2543", "https://github.com/PeterGriffinJin/Search-R1/blob/main/verl/workers/actor/dp_actor.py"]
examples:
  - {fires: warning, framework: verl, version: 0.4.1, base: verl-megatron, set: {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.name: sglang}}
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.state_masking: false, max_turns: 4}}
  - {fires: false, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.state_masking: true, max_turns: 4}}
  - {fires: false, framework: verl, version: 0.5.0, base: verl-megatron, set: {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.name: sglang}}
  - {fires: warning, framework: verl, version: 0.7.0, script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.rollout.multi_turn.enable=True\n"}
