id: mini-batch-size
summary: The step's samples do not divide into mini-batches
frameworks: {verl: "", easyr1: "", openrlhf: "", mindspeed_rl: ""}
let:
  broken: "[role for role in job.trainers if role.trains and role.mini_batch > 0 and batch.samples > 0 and batch.samples % role.mini_batch]"
  role: broken[0] if broken else actor
  too_large: role.mini_batch > batch.samples
  is_dynamic: otherwise(cfg.critic.use_dynamic_bsz if role.name == 'critic' else cfg.actor_rollout_ref.actor.use_dynamic_bsz, False)
  verl_stops: >-
    (too_large and not is_dynamic and job.runs('verl', '>=0.3'))
    or ((verl.setup(job).engine_workers or actor.backend == 'megatron') and verl.setup(job).trainer == 'v0')
title: >-
  The {role}'s mini-batch of {role.mini_batch} sequences {'is larger than' if too_large else 'does not divide'}
  the {batch.samples} of a step
explanation: >-
  Mini-batches are cut from the step's {batch.prompts} prompts × {batch.samples_per_prompt} samples. Where they do not
  come out even, the framework stops, or makes one optimizer step on a smaller or padded mini-batch.
config:
  severity: "'error' if job.runs('easyr1') or (job.runs('verl') and verl_stops) else 'warning'"
  steps:
    - ask: Is a partial mini-batch left over?
      when: broken and not (too_large and job.runs('verl', '<0.3'))
    - ask: Is it other than an agent fork, which counts its samples in its own way?
      when: >-
        not (job.runs('verl') and (has('env.max_steps') or has('rllm') or has('agent_grpo.n')) and role.name == 'actor')
keys: switches.keys(job, otherwise(role.name, 'critic' if otherwise('critic' in hit.text, False) else 'actor') + '.mini_batch', 'batch.prompts')
log:
  severity: error
  title: The mini-batch is larger than the train batch, or does not divide it
  explanation: >-
    Mini-batches of {otherwise(key(role.mini_batch), key(actor.mini_batch))} are cut from the step's {key(batch.prompts)}, so
    the batch must be a multiple of them and never smaller.
  signatures:
    - {text: "must be >=", pattern: 'train_batch_size \(\d+\) must be >='}
    - {text: "assert config.data.train_batch_size >= config."}
    - {text: Rollout batch size must be divisible by, pattern: 'by (actor |critic )?global'}
    - {text: "% mini_batch_size == 0", pattern: '^\s*assert '}
    - {text: " != 0", pattern: 'AssertionError: \d+ % \d+ != 0'}
    - {text: "assert len(self) % chunks == 0"}
  steps:
    - ask: If a batch was cut into no chunks, was it for the update?
      when: >-
        'chunks' not in hit.text or (crash.mentions(job, 'ZeroDivisionError') and crash.passed_through(job, 'update_')
        and otherwise(too_large, True))
    - ask: If only numbers are named, were mini-batches being cut?
      when: "' != 0' not in hit.text or crash.passed_through(job, 'make_iterator')"
fixes:
  - title: "Use mini-batches of {size // batch.samples_per_prompt} prompts"
    safety: changes-training
    tradeoff: The number of optimizer steps per batch changes.
    choose: {size: "[n * batch.samples_per_prompt for n in arithmetic.divisors_near(batch.prompts, role.mini_batch / batch.samples_per_prompt)]"}
    changes: "[each.change('mini_batch', size) for each in broken or [role]]"
  - {title: Lower the mini-batch to a divisor of the train batch, safety: manual, when: not fired('config')}
  - title: "Sample {prompts} prompts per step"
    safety: changes-training
    when: fired('config')
    choose: {prompts: "arithmetic.multiples_near(role.mini_batch // gcd(role.mini_batch, batch.samples_per_prompt), batch.prompts)"}
    set: {batch.prompts: prompts}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py", "https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/ray_trainer.py"]
examples:
  - {fires: error, framework: verl, set: {data.train_batch_size: 64, actor_rollout_ref.actor.ppo_mini_batch_size: 128}, changes: {actor_rollout_ref.actor.ppo_mini_batch_size: 64}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {data.train_batch_size: 128, actor_rollout_ref.actor.ppo_mini_batch_size: 96}}
  - {fires: error, framework: easyr1, set: {data.rollout_batch_size: 128, worker.actor.global_batch_size: 96}}
  - {fires: false, framework: verl, set: {data.train_batch_size: 64, actor_rollout_ref.actor.ppo_mini_batch_size: 64}}
  - {fires: false, framework: verl, version: "0.4.0", set: {data.train_batch_size: 16, actor_rollout_ref.rollout.n: 1, env.rollout.n: 2, env.max_steps: 50}}
  - {fires: error, framework: verl, base: megatron, version: "0.5.0", set: {data.train_batch_size: 96}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/protocol.py", line 1, in make_iterator
      AssertionError: 48 % 32 != 0
