id: recipe-limit
summary: A recipe's own entry or training loop lacks what a setting asks for
frameworks: {verl: ">=0.4,<0.8"}
each: {problem: verl_recipes.limits(job)}
let:
  lacking: >-
    ('actor_rollout_ref.actor.use_kl_loss', 'False', 'a KL loss with LoRA') if 'ref_policy_wg' in hit.text
    else ('reward_model.reward_manager', 'dapo', 'this reward manager') if 'max_resp_len' in hit.text
    else ('actor_rollout_ref.rollout.mode', 'sync', 'the async rollout') if '_is_rollout' in hit.text
    else ('actor_rollout_ref.rollout.multi_turn.enable', 'False', 'multi-turn rollouts') if 'raw_chat' in hit.text
    else ('algorithm.adv_estimator', 'grpo', 'this estimator') if crash.passed_through(job, 'compute_advantage')
    else ('actor_rollout_ref.actor.strategy', 'fsdp', 'fsdp2') if crash.raised_in(job, 'main_dapo.py')
    else ('actor_rollout_ref.actor.strategy', 'fsdp2', 'this strategy')
title: "{problem.title}"
explanation: "{problem.detail}"
keys: problem.keys if fired('config') else [lacking[0]]
priority: 3
supersedes: [raw-chat]
config:
  severity: problem.severity
  steps:
    - ask: Does the recipe lack it?
      when: problem is not None
log:
  severity: error
  title: "The recipe does not support {lacking[2]}"
  explanation: A recipe has an entry and a training loop of its own, which lag behind those of verl.trainer.main_ppo.
  signatures:
    - {text: "'RayDAPOTrainer' object has no attribute 'ref_policy_wg'"}
    - {text: "got an unexpected keyword argument 'max_resp_len'"}
    - {text: "'OneStepOffRayTrainer' object has no attribute '_is_rollout'"}
    - {text: need data.return_raw_chat=True}
    - {text: assert config is not None}
    - {text: 'config.get("use_pf_ppo"'}
    - {text: raise NotImplementedError, pattern: 'NotImplementedError\s*$'}
  steps:
    - ask: Did the recipe's own code lead there?
      when: >-
        crash.raised_in(job, 'main_dapo.py', 'one_step_off_policy/main_ppo.py') if 'NotImplemented' in hit.text
        else '_is_rollout' in hit.text or crash.passed_through(job, 'main_dapo.py', 'dapo_ray_trainer.py')
fixes:
  - {title: "{remedy.title}", safety: safe, when: fired('config'), choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, when: fired('config'), choose: {remedy: problem.guesses + problem.last_resort}, changes: remedy.changes}
  - {title: "Set {lacking[0]}={lacking[1]}", safety: manual, when: not fired('config')}
  - {title: "Run verl.trainer.main_ppo, or a later release of the recipe", safety: manual}
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/recipe/dapo/main_dapo.py
  - https://github.com/verl-project/verl/blob/v0.6.1/recipe/dapo/dapo_ray_trainer.py
  - https://github.com/verl-project/verl/tree/v0.6.1/recipe/one_step_off_policy
  - https://github.com/verl-project/verl/tree/v0.6.1/recipe/fully_async_policy
examples:
  - {fires: error, framework: verl, version: "0.4.1", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.actor.strategy=fsdp2 critic.strategy=fsdp2 algorithm.adv_estimator=grpo\n"}
  - {fires: false, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.actor.strategy=fsdp2 critic.strategy=fsdp2 algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.6.1", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.rollout.mode=async algorithm.adv_estimator=grpo\n"}
  - {fires: false, framework: verl, version: "0.7.0", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.rollout.mode=async algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.rollout.name=sglang actor_rollout_ref.rollout.multi_turn.enable=True algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo reward_model.reward_manager=naive algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.6.0", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.model.lora_rank=32 actor_rollout_ref.actor.use_kl_loss=True algorithm.adv_estimator=grpo\n"}
  - {fires: false, framework: verl, version: "0.6.1", script: "python3 -m recipe.dapo.main_dapo actor_rollout_ref.model.lora_rank=32 actor_rollout_ref.actor.use_kl_loss=True algorithm.adv_estimator=grpo\n"}
  - {fires: warning, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo trainer.rollout_data_dir=out algorithm.adv_estimator=grpo\n"}
  - {fires: note, framework: verl, version: "0.6.0", script: "python3 -m recipe.dapo.main_dapo trainer.rollout_data_dir=out algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.6.1", script: "python3 -m recipe.one_step_off_policy.main_ppo algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.6.1", script: "python3 -m recipe.one_step_off_policy.main_ppo actor_rollout_ref.actor.strategy=fsdp2 algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.5.0", script: "python3 -m recipe.one_step_off_policy.main_ppo actor_rollout_ref.actor.strategy=fsdp2 critic.strategy=fsdp2 actor_rollout_ref.rollout.name=sglang algorithm.adv_estimator=grpo\n"}
  - {fires: false, framework: verl, version: "0.6.1", script: "python3 -m recipe.one_step_off_policy.main_ppo actor_rollout_ref.actor.strategy=fsdp2 critic.strategy=fsdp2 actor_rollout_ref.rollout.name=sglang algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.6.1", script: "python3 -m recipe.fully_async_policy.fully_async_main actor_rollout_ref.rollout.mode=sync algorithm.adv_estimator=grpo\n"}
  - {fires: error, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo algorithm.adv_estimator=gae\n"}
  - fires: error
    framework: verl
    base: none
    version: "0.4.1"
    log: |
      Traceback (most recent call last):
        File "/workspace/recipe/dapo/main_dapo.py", line 91, in run
          raise NotImplementedError
      NotImplementedError
  - fires: false
    framework: verl
    base: none
    version: "0.4.1"
    log: |
      Traceback (most recent call last):
        File "/workspace/recipe/dapo/main_dapo.py", line 91, in run
        File "/workspace/verl/utils/reward_score/__init__.py", line 60, in default_compute_score
          raise NotImplementedError
      NotImplementedError
  - {fires: warning, framework: verl, version: "0.6.1", script: &arguments "python3 -m recipe.dapo.main_dapo +reward_model.reward_kwargs.max_resp_len=512 algorithm.adv_estimator=grpo\n"}
  - {fires: false, framework: verl, version: "0.7.0", script: *arguments}
