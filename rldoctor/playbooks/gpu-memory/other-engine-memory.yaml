id: other-engine-memory
summary: The inference engine of a reward model or a teacher lacks GPU memory to start
frameworks: {verl: ">=0.6.1"}
priority: 2
supersedes: [kv-cache-empty, kv-cache-context, engine-share-not-free, gpu-oom-rollout, gpu-fit, gpu-tight, gpu-beyond-80gb]
let:
  section: gpu_oom.starting_engine(job)
  share: section + '.gpu_memory_utilization'
  width: section + '.tensor_model_parallel_size'
  context: section + '.max_model_len'
  starved: "'cache' in hit.text.lower() or 'Not enough' in hit.text"
  loading: crash.passed_through(job, 'load_model', 'create_weights')
title: "The {'teacher' if 'teacher' in section else 'reward model'}'s engine lacks GPU memory to start"
explanation: >-
  {'Its share of the card leaves too little for the KV cache after its weights.' if starved else 'Its weights and its share
  of the card do not fit beside what is already there.'} This engine has its own settings under {section}, and those of
  the rollout do not change it.
keys: "[share, width]"
log:
  severity: error
  signatures:
    - {text: No available memory for the cache blocks}
    - {text: Not enough memory. Please try to increase}
    - {text: larger than the available KV cache memory}
    - {text: is less than desired GPU memory utilization}
    - {text: out of memory, pattern: '(?:CUDA|NPU|HIP)'}
  steps:
    - ask: Was it starting the engine of a reward model or a teacher?
      when: bool(section)
fixes:
  - title: "Start it for {2 * lengths.total} tokens, twice the job's longest sequence"
    safety: safe
    when: "'larger than' in hit.text and not cfg[context]"
    tradeoff: A longer request is refused.
    set: {'cfg[context]': 2 * lengths.total}
  - title: Raise its share of the card to 0.8
    safety: safe
    when: starved and cfg[share] < 0.8
    set: {'cfg[share]': 0.8}
  - title: Lower its share of the card
    safety: safe
    when: not starved and not loading and cfg[share] > 0.3
    tradeoff: Its KV cache is smaller.
    set: {'cfg[share]': "round(cfg[share] - 0.2, 2)"}
  - title: "Spread it over {2 * cfg[width]} GPUs"
    safety: safe
    when: cfg[width] < 8
    tradeoff: There are fewer, wider engines.
    set: {'cfg[width]': "2 * cfg[width]"}
  - {title: Give it GPUs of its own, safety: manual, when: "'teacher' not in section"}
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py
examples:
  - fires: error
    framework: verl
    set: {reward.reward_model.enable: true, reward.reward_model.rollout.name: vllm, reward.reward_model.model_path: Qwen/Qwen2.5-32B}
    changes: {reward.reward_model.rollout.gpu_memory_utilization: 0.8}
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/ray_trainer.py", line 100, in init_workers
          self.reward_loop_manager = RewardLoopManager(
      ValueError: No available memory for the cache blocks.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/ray_trainer.py", line 100, in init_workers
          self.async_rollout_manager = AgentLoopManager.create(
      ValueError: No available memory for the cache blocks.
