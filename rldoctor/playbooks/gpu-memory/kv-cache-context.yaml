id: kv-cache-context
summary: The KV cache cannot hold one sequence of the engine's context length
priority: 1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb]
let:
  context: otherwise(hit.context, None)
  lacking: otherwise(hit.needed - hit.available, None)
  oversized: otherwise((context or rollout.context_length) > lengths.total, True)
  heavy: otherwise(gpu_oom.engine_is_heavy(job), False)
  fixed: job.runs('openrlhf', '<0.3.2')
title: "The KV cache cannot hold one sequence of the engine's context length{' of ' + str(context) + ' tokens' if context else ''}"
explanation: >-
  vLLM refuses to start without room for one request of max_model_len. {'Where that is not set it is the whole context
  of the model, however short the sequences of this job are, so lowering the prompt or response length does nothing.' if
  oversized else 'What its share leaves after the weights is too little for that.'}
  {'This release passes vLLM neither a length nor a share.' if fixed else ''}
  {"The weights take most of the engine's share, and a larger tensor parallel size leaves more for the KV cache." if heavy else ''}
keys: >-
  switches.keys(job, 'rollout.context_length') + switches.keys(job, 'rollout.tp') * (heavy or fixed or not oversized)
  + switches.keys(job, 'rollout.memory_fraction') * (not oversized)
log:
  severity: error
  signatures:
    - text: larger than the available KV cache memory
      pattern: 'seq len \((?P<context>\d+)\), \((?P<needed>[\d.]+) GiB.*memory \((?P<available>[\d.]+) GiB'
    - {text: larger than the available KV cache memory}
    - {text: maximum number of tokens that can be stored in KV cache, pattern: 'seq len \((?P<context>\d+)\)|$'}
  steps:
    - ask: What does the engine need to start?
      when: true
      shows: "{gpu_oom.engine_needs(job)}"
fixes:
  - title: "Start the engine for the {lengths.total} tokens that this job needs"
    safety: safe
    when: oversized and not fixed
    set: {rollout.context_length: lengths.total}
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    when: heavy or otherwise(rollout.memory_fraction > 0.7, False)
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: "Raise the engine's share of the card to {share}"
    safety: safe
    tradeoff: Less is left for what the trainer keeps on the card during rollout.
    choose: {share: "gpu_oom.higher_shares(job, lacking)"}
    set: {rollout.memory_fraction: share}
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - {title: "Upgrade to OpenRLHF 0.3.2 or later, which passes the job's length to vLLM", safety: manual, when: fixed and oversized}
  - title: Upgrade to verl 0.7.1 or later
    safety: manual
    when: oversized and job.runs('verl', '>=0.7,<0.7.1')
    steps: ["verl 0.7.0 overwrites max_model_len with the max_position_embeddings of the model."]
sources: ["https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/rollout/vllm_rollout/vllm_async_server.py"]
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.max_model_len: 3072}
    log: "ValueError: To serve at least one request with the models's max seq len (32768), (1.75 GiB KV cache is needed, which is larger than the available KV cache memory (0.90 GiB).\n"
  - fires: error
    framework: easyr1
    changes: {worker.rollout.gpu_memory_utilization: 0.8}
    log: "ValueError: The model's max seq len (3072) is larger than the maximum number of tokens that can be stored in KV cache (1200).\n"
  - fires: false
    framework: verl
    log: "INFO GPU KV cache size: 1,096,000 tokens\n"
  - fires: error
    framework: openrlhf
    version: 0.3.1
    script: |
      python3 examples/train_ppo_ray.py --pretrain meta-llama/Meta-Llama-3-70B-Instruct --reward_pretrain /models/rm \
        --vllm_num_engines 4 --vllm_tensor_parallel_size 2 --zero_stage 3 --bf16 --prompt_data /data/prompts
    changes: {vllm_tensor_parallel_size: 4}
    log: "ValueError: The model's max seq len (8192) is larger than the maximum number of tokens that can be stored in KV cache (6048).\n"
