id: prompts-per-rank
summary: The step's prompts cannot be dealt out evenly to the workers
frameworks: {areal: "", easyr1: "", mindspeed_rl: "", openrlhf: ">=0.5.6,<0.7.1"}
let:
  uneven: batch_splits.uneven_deals(job)
  deal: uneven[0]
title: "{deal.key} {deal.prompts} is not divisible by the {deal.workers} {deal.noun}"
explanation: >-
  Prompts are split evenly over the workers before each is sampled several times, so their count must be a multiple of
  {batch_splits.prompt_step(job)}, whatever the group size.
config:
  # Before 0.4, AReaL rounds each rank's share down.
  severity: "'note' if job.runs('areal', '<0.4') and deal.prompts > deal.workers else 'error'"
  steps:
    - ask: Are prompts left over?
      when: uneven
log:
  severity: error
  title: The step's prompts are not divisible by the number of workers
  explanation: >-
    Prompts are split evenly over the workers before each is sampled several times, so
    {otherwise(key(batch.prompts), 'the batch size')} must be a multiple of the worker count.
  signatures:
    - {text: only support equal chunk}
    - {text: must be divisible by data_parallel_size}
    - {text: must be divisible by the number of nodes in the ray cluster}
    - {text: rollout_bach_size must be divisible by actor_world_size}
    - {text: must be divisible by world_size, pattern: 'batch size\('}
    - {text: The length of nums must be divisible by K}
    - {text: must be >= K, pattern: Number of items}
    - {text: "batch_size should be a positive integer value, but got batch_size=0"}
  steps:
    - ask: If a loader got a batch of 0, does it load each rank's share?
      when: "'batch_size=0' not in hit.text or job.runs('areal') or job.runs('openrlhf')"
    - ask: Was it dealt to workers, and not cut into micro-batches?
      when: not crash.passed_through(job, 'protocol.py split')
fixes:
  - title: "Use a rollout tensor parallel size of {size}"
    safety: safe
    when: uneven and all([each.noun == 'rollout engines' for each in uneven])
    choose: {size: "layout.head_splits_near(rollout, rollout.gpus, rollout.tp)"}
    set: {rollout.tp: size}
  - title: "Use {prompts} prompts per step"
    safety: changes-training
    when: uneven
    tradeoff: Each step trains on another amount of data.
    choose: {prompts: batch_splits.prompt_counts(job)}
    changes: batch_splits.with_prompts(job, prompts)
  - title: "Train on {gpus} GPUs"
    safety: safe
    when: uneven and job.runs('easyr1')
    tradeoff: The other GPUs stay idle, and each of these holds more of the model.
    choose: {gpus: "[n for n in arithmetic.divisors_below(deal.prompts, deal.workers) if n * 2 > deal.workers]"}
    set: {cluster.gpus: gpus}
  - title: Make the batch a multiple of the worker count
    safety: manual
    when: otherwise(not uneven, True)
    steps: ["Round {otherwise(key(batch.prompts), 'the batch size')} to a multiple of the number in the message."]
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/protocol.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.6.4/openrlhf/cli/train_ppo_ray.py
  - https://github.com/areal-project/AReaL/blob/main/areal/utils/dataloader.py
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/controller/train_controller.py
examples:
  - {fires: error, framework: areal, set: {train_dataset.batch_size: 30}, changes: {train_dataset.batch_size: 28}}
  - {fires: false, framework: areal, set: {train_dataset.batch_size: 30, actor.backend: 'fsdp:d2t2'}}
  - {fires: error, framework: areal, base: none, log: "ValueError: The length of nums must be divisible by K.\n"}
  - {fires: error, framework: easyr1, set: {trainer.n_gpus_per_node: 6, worker.rollout.n: 6}}
  - {fires: error, framework: easyr1, set: {data.mini_rollout_batch_size: 100}}
  - {fires: error, framework: mindspeed_rl, set: {megatron_training.global_batch_size: 30}}
  - fires: error
    framework: mindspeed_rl
    set: {megatron_training.global_batch_size: 36, generate_config.infer_tensor_parallel_size: 1}
    changes: {generate_config.infer_tensor_parallel_size: 2}
  - {fires: error, framework: mindspeed_rl, options: {cluster: 3x8}}
  - {fires: error, framework: openrlhf, base: flat, version: "0.6.4", set: {rollout_batch_size: 100}}
  - {fires: false, framework: easyr1}
  - {fires: false, framework: mindspeed_rl, base: dapo}
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: only support equal chunk. Got size of DataProto 512 and chunk 6.
  - {fires: note, framework: areal, version: "0.3.4", base: spmd, set: {allocation_mode: 'sglang.d1+d7', train_dataset.batch_size: 32}}
