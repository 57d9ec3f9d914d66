id: train-batch-ranks
summary: The step's samples do not divide among the GPUs
frameworks: {verl: ""}
let:
  run: verl.setup(job)
  step: verl.batch_step(job)
  prompts_step: step // gcd(step, batch.samples_per_prompt)
  mini: cfg.actor_rollout_ref.actor.ppo_mini_batch_size
title: "{batch.prompts} prompts × {batch.samples_per_prompt} samples is not a multiple of {step}"
explanation: >-
  verl deals a step's samples out evenly to its {actor.gpus} GPUs{', in whole micro-batches for each of the
  data-parallel ranks' if run.engine == 'megatron' else ''}, so train_batch_size must be a multiple of {prompts_step}.
config:
  severity: error
  steps:
    - ask: Are samples left over?
      when: actor.gpus % actor.model_parallel == 0 and step > 0 and batch.samples % step
log:
  severity: error
  title: The step's samples do not divide among the GPUs
  explanation: verl deals train_batch_size × rollout.n samples out evenly to its GPUs.
  signatures:
    - {text: real_train_batch_size (, pattern: must be divisible by}
fixes:
  - title: "Use micro-batches of {size}"
    safety: safe
    when: run.engine == 'megatron'
    choose: {size: "arithmetic.divisors_below(gcd(batch.samples, actor.mini_batch) // actor.dp, actor.update.micro_batch or 0)"}
    set: {actor.update.micro_batch: size}
  - title: "Sample {prompts} prompts per step"
    safety: changes-training
    when: mini % prompts_step == 0
    choose: {prompts: "arithmetic.multiples_near(mini, batch.prompts)"}
    set: {batch.prompts: prompts}
  - title: "Sample {prompts} prompts per step, in mini-batches of {arithmetic.divisors_near(prompts // prompts_step, mini / prompts_step)[0] * prompts_step}"
    safety: changes-training
    choose: {prompts: "arithmetic.multiples_near(prompts_step, batch.prompts)"}
    changes: >-
      verl.refitted(job, layout.all_set([key(batch.prompts)], prompts) + layout.all_set([key(actor.mini_batch)],
      arithmetic.divisors_near(prompts // prompts_step, mini / prompts_step)[0] * prompts_step))
  - title: Train on {gpus} GPUs of each node
    safety: safe
    tradeoff: The other GPUs stay idle, and each of these holds more of the model.
    when: fired('config')
    hold: "True"
    choose: {gpus: "[n for n in arithmetic.divisors_below(batch.prompts, cluster.gpus_per_node - 1) if n * 2 > cluster.gpus_per_node]"}
    set: {cluster.gpus_per_node: gpus}
  - title: Make data.train_batch_size × rollout.n a multiple of the number in the message
    safety: manual
    when: not fired('config')
priority: 2
supersedes: [mini-batch-ranks]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
  - "https://github.com/verl-project/verl/blob/v0.4.1/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: error, framework: verl, set: {data.train_batch_size: 130, actor_rollout_ref.rollout.n: 5}, changes: {data.train_batch_size: 128}}
  - {fires: error, framework: verl, set: {data.train_batch_size: 100, actor_rollout_ref.rollout.n: 5, actor_rollout_ref.actor.ppo_mini_batch_size: 50}}
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 3}, changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 2}}
  - {fires: error, framework: verl, version: "0.4.1", set: {data.train_batch_size: 68, actor_rollout_ref.actor.ppo_mini_batch_size: 68}}
  - {fires: false, framework: verl, set: {data.train_batch_size: 68, actor_rollout_ref.actor.ppo_mini_batch_size: 68}}
  - fires: error
    framework: verl
    version: "0.2.0"
    remove: [actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu]
    set: {trainer.n_gpus_per_node: 6, actor_rollout_ref.actor.ppo_micro_batch_size: 32}
    changes: {data.train_batch_size: 258, actor_rollout_ref.actor.ppo_micro_batch_size: 6}
