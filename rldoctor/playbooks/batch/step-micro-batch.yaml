id: step-micro-batch
summary: The step's samples do not divide into micro-batches
frameworks: {verl: ">=0.3", easyr1: "", mindspeed_rl: ""}
supersedes: [batch-not-split-evenly]
each: {cut: batch_splits.uneven_cuts(job)}
title: >-
  {cut.whose} batch of {words.counted(cut.sequences, 'sample')} {'is smaller than one micro-batch' if cut.size > cut.sequences
  else 'does not divide into micro-batches'} of {cut.size}
explanation: "The framework stops unless {cut.key} divides prompts × samples per prompt, and each rank's share of that."
keys: "[cut.key, key(batch.prompts), key(batch.samples_per_prompt)]"
config:
  severity: error
  steps:
    - ask: Is a partial micro-batch left over?
      when: cut is not None
      shows: "{batch.prompts} prompts × {batch.samples_per_prompt} samples, {cfg[cut.key]} at a time"
log:
  severity: error
  title: The step's samples do not divide into micro-batches
  explanation: The micro-batch size must divide each rank's share of prompts × samples per prompt, and not be larger than it.
  signatures:
    - {text: micro batch size for experience}
    - {text: only support equal split}
    - {text: data size must be divisible by force_group_size}
    - {text: must be divisible by micro_batch_size, pattern: '^(?!.*Generation)'}
    - {text: only support equal chunk}
    - {text: "assert len(self) % chunks == 0"}
  steps:
    - ask: If chunks were cut, were they the micro-batches of a forward pass?
      when: >-
        'chunk' not in hit.text or (crash.passed_through(job, 'protocol.py split', 'dp_actor.py') and not crash.passed_through(job, 'update_'))
fixes:
  - title: "Use micro-batches of {size}"
    safety: safe
    when: fired('config')
    choose: {size: "arithmetic.divisors_below(cut.sequences, max(cut.size, 1))"}
    set: {"cfg[cut.key]": size}
  - title: Choose a micro-batch that divides each rank's share
    safety: manual
    when: not fired('config')
    steps: ["Lower {otherwise(key(actor.forward.micro_batch), 'it')} to a divisor of prompts × samples per prompt ÷ ranks."]
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/utils.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/ray_trainer.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/protocol.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - fires: error
    framework: easyr1
    set: {worker.actor.micro_batch_size_per_device_for_experience: 6}
    changes: {worker.actor.micro_batch_size_per_device_for_experience: 4}
  - fires: error
    framework: easyr1
    set: {worker.actor.dynamic_batching: false, worker.actor.micro_batch_size_per_device_for_experience: 1024}
  - {fires: error, framework: mindspeed_rl, set: {actor_config.micro_batch_size: 3}, changes: {actor_config.micro_batch_size: 2}}
  - {fires: false, framework: easyr1, set: {worker.actor.micro_batch_size_per_device_for_experience: 1024}}
  - {fires: false, framework: mindspeed_rl, set: {actor_config.micro_batch_size: 8}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 20}, changes: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 16}}
  - {fires: false, framework: verl, version: "0.7.1", set: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 20}}
  - {fires: error, framework: verl, log: "AssertionError: data size must be divisible by force_group_size * micro_batch_size_per_gpu\n"}
  - {fires: error, framework: easyr1, version: "0.3.1", set: {worker.actor.micro_batch_size_per_device_for_experience: 1024}}
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/protocol.py", line 1, in split
        File "/w/verl/protocol.py", line 1, in chunk
      AssertionError: only support equal chunk. Got size of DataProto 28 and chunk 3.
  - fires: error
    framework: verl
    version: "0.4.1"
    set: &images {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct, data.image_key: images, actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 20}
  - {fires: false, framework: verl, version: "0.5.0", set: *images}
