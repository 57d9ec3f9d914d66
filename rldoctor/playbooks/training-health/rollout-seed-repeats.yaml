id: rollout-seed-repeats
summary: Before verl 0.5, rollout.seed gives every request the same random numbers
frameworks: {verl: ">=0.3,<0.5"}
title: rollout.seed is copied into every request, so repeats of a prompt get identical responses
explanation: >-
  It was meant for the engine alone. Validation with several samples repeats each prompt, and so gets one answer many
  times. Checkouts after 0.4.1 repeat the training prompts too, and their groups then have no advantage.
keys: "['actor_rollout_ref.rollout.seed']"
priority: 4
config:
  severity: "'warning' if job.runs('verl', '>=0.4.1') or cfg.actor_rollout_ref.rollout.val_kwargs.n > 1 else 'note'"
  steps:
    - ask: Does the job give vLLM's synchronous rollout a seed?
      when: given('actor_rollout_ref.rollout.seed') and rollout.backend == 'vllm' and not verl.setup(job).serves_rollouts
fixes:
  - {title: Remove the seed, safety: changes-training, remove: [actor_rollout_ref.rollout.seed]}
  - {title: Upgrade to verl 0.5 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/3f6cd4792"]
examples:
  - {fires: warning, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.seed: 7}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.rollout.seed: 7}}
