id: micro-batch-size
summary: Each GPU's share of a mini-batch is not a whole number of micro-batches
frameworks: {verl: "", easyr1: "", openrlhf: "", mindspeed_rl: ""}
let:
  trained: "[role for role in job.trainers if role.trains and role.dp > 0]"
  # MindSpeed-RL tolerates a ragged last micro-batch.
  broken: >-
    [role for role in trained if role.mini_batch < role.dp or (job.runs('openrlhf') and role.mini_batch % role.dp) or (role.update.micro_batch is not None
     and not job.runs('mindspeed_rl') and (role.update.micro_batch < 1 or role.mini_batch // role.dp % role.update.micro_batch))]
  role: broken[0] if broken else actor
  share: role.mini_batch // role.dp
  section: >-
    'critic' if otherwise(cfg.actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu != hit.size == cfg.critic.ppo_micro_batch_size_per_gpu,
    crash.mentions(job, 'Critic')) else 'actor_rollout_ref.actor'
  ragged: job.runs('openrlhf') and role.mini_batch % role.dp > 0
title: >-
  {f"The {role}'s mini-batch of {role.mini_batch} sequences leaves none for some of its {role.dp} ranks" if share < 1 else
  f"The {role}'s train batch of {role.mini_batch} is not divisible by its {role.dp} ranks" if ragged else
  f"The {role}'s {share} sequences per GPU do not divide into micro-batches of {role.update.micro_batch}"}
explanation: >-
  A mini-batch is dealt out to the data-parallel ranks, and each rank accumulates gradients over whole micro-batches.
  Most releases stop when that does not come out even; old ones scale the loss wrongly, or by zero.
config:
  severity: "'warning' if job.runs('verl', '<0.2') and share >= (role.update.micro_batch or 1) else 'error'"
  steps:
    - ask: Is a rank's share empty, or not a multiple of the micro-batch?
      when: broken
      shows: "{role.mini_batch} sequences per optimizer step over {role.dp} ranks is {share} each"
log:
  severity: error
  title: Each GPU's share of a mini-batch does not divide into micro-batches
  signatures:
    - {text: normalized ppo_mini_batch_size, pattern: 'size (?P<share>\d+) .* (?P<size>\d+)|$'}
    - {text: ppo_mini_batch_size % self.config., pattern: 'assert .*ppo_micro_batch_size'}
    - {text: should be larger than 0 after normalization}
    - {text: must be larger than num gpus}
    - {text: batch size per device must be divisible by the micro batch size}
    - {text: train_batch_size is not equal to micro_batch_per_gpu}
    - {text: "Gradient accumulation steps: 0 has to be greater than 0"}
fixes:
  - title: "Use micro-batches of {size}"
    safety: safe
    when: otherwise(share > 0 and not ragged, True)
    choose: {size: "arithmetic.divisors_below(share, max(role.update.micro_batch or 1, 1))"}
    changes: >-
      [each.update.change('micro_batch', size) for each in broken or [role]
       if each.mini_batch // each.dp % size == 0]
  - title: "Use mini-batches of {size} sequences"
    safety: changes-training
    tradeoff: The number of optimizer steps per batch changes.
    choose:
      size: >-
        [n for n in arithmetic.divisors_near(batch.samples, role.mini_batch)
         if n % lcm(batch.samples_per_prompt, role.dp * (role.update.micro_batch or 1)) == 0]
    changes: "[each.change('mini_batch', size) for each in broken or [role]]"
  - title: "Use mini-batches of {size} sequences, one sequence at a time"
    safety: changes-training
    when: share < 1
    choose: {size: "[n for n in arithmetic.divisors(batch.samples) if n % lcm(batch.samples_per_prompt, role.dp) == 0]"}
    changes: "[[each.change('mini_batch', size), each.update.change('micro_batch', 1)] for each in broken]"
  - title: "Use a train batch of {size}"
    safety: changes-training
    when: job.runs('openrlhf') and fired('config')
    choose: {size: "arithmetic.multiples_near(role.dp * (role.update.micro_batch or 1), role.mini_batch)"}
    set: {role.mini_batch: size}
  - title: "Use micro-batches of {size}"
    safety: safe
    when: not fired('config') and hit.share
    choose: {size: "arithmetic.divisors_below(hit.share, hit.size)[:1]"}
    set: {"cfg[section + '.ppo_micro_batch_size_per_gpu']": size}
  - title: "Use mini-batches of {actor.dp * (actor.update.micro_batch or 1)} prompts"
    safety: changes-training
    when: not fired('config') and 'larger than 0' in hit.text
    set: {cfg.actor_rollout_ref.actor.ppo_mini_batch_size: actor.dp * (actor.update.micro_batch or 1)}
  - title: Choose a micro-batch that divides each GPU's share
    safety: manual
    when: otherwise(not broken, True)
    steps: ["Set {otherwise(key(actor.update.micro_batch), 'the micro-batch size')} to a divisor of mini-batch × samples per prompt ÷ GPUs."]
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py", "https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.ppo_mini_batch_size: 32, actor_rollout_ref.rollout.n: 4, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 3}
    changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 2}
  - {fires: error, framework: easyr1, set: {worker.actor.global_batch_size: 1, worker.rollout.n: 4}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ppo_mini_batch_size: 32, actor_rollout_ref.rollout.n: 4, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 16}}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.8.5", set: {actor_num_gpus_per_node: 6, ref_num_gpus_per_node: 6}, changes: {train_batch_size: 132}}
