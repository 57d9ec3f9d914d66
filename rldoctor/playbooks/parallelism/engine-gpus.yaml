id: engine-gpus
summary: The rollout GPUs cannot be divided into whole engines
frameworks: {verl: "", easyr1: "", mindspeed_rl: ""}
title: "{rollout.gpus} GPUs cannot be divided into rollout engines of {rollout.engine_gpus}"
explanation: >-
  Every rollout GPU belongs to one engine, so the engine's tensor parallel size must divide the GPU count. The job
  finds out only after the trainer has loaded its model.
supersedes: [engine-heads]
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the engine's size leave GPUs over?
      when: rollout.gpus > 0 and (rollout.engine_gpus < 1 or rollout.gpus % rollout.engine_gpus != 0)
log:
  severity: error
  title: The rollout engine's tensor parallel size does not divide the GPU count
  signatures:
    - {text: is not divisible by infer_, pattern: 'world_size: (?P<gpus>\d+) .*: (?P<size>\d+)|$'}
    - {text: is not divisible by tp size, pattern: 'size (?P<gpus>\d+) .* size (?P<size>\d+)|$'}
    - {text: Tensor parallelism size should be less than world size}
    - {text: tensor parallel size should be less than or equal to the world size}
fixes:
  - title: "Use a rollout tensor parallel size of {size}"
    safety: safe
    choose: {size: "otherwise(layout.head_splits_near(rollout, rollout.gpus // (rollout.pp * rollout.dp), rollout.tp), [gcd(hit.gpus or 1, hit.size or 1)])"}
    set: {rollout.tp: size}
  - title: Run one model copy in each engine
    safety: safe
    when: rollout.dp > 1
    set: {rollout.dp: 1}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py", "https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py"]
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 3}, changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 2}}
  - {fires: error, framework: easyr1, set: {worker.rollout.tensor_parallel_size: 16}, changes: {worker.rollout.tensor_parallel_size: 4}}
  - {fires: error, framework: verl, base: none, log: "AssertionError: rollout world_size: 1 is not divisible by infer_tp: 2\n"}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
