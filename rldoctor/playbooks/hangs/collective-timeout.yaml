id: collective-timeout
summary: An NCCL or Gloo collective timed out, and no rank failed before it
let:
  seconds: max(3600, (otherwise(hit.ms, 0) or 0) * 3 // 1000)
  sizes: "[] if otherwise(actor.backend == 'megatron', False) else crash.unequal_collectives(job)"
  buffers: sizes and hit.phase == 'start-up' and job.runs('verl') and otherwise(actor.backend == 'fsdp2', False)
  tied: >-
    hit.phase == 'start-up' and 'BROADCAST' in hit.text and otherwise(actor.backend in ('fsdp', 'fsdp2') and actor.model.tied
    and f'NumelIn={actor.model.vocab * actor.model.hidden},' in hit.text, False)
  cause: >-
    'The tensor has the size of the embedding, to which this model ties its output layer (tie_word_embeddings). Ranks that
    build the model on the meta device can lose the tie, and then wait for a weight that rank 0 never sends.' if tied else
    f'They entered it with tensors of different sizes ({sizes[0]} and {sizes[-1]}), which no timeout cures.' if sizes else
    'The engine spans nodes, so each decoded token crosses the network, where its ranks can deadlock.' if wide else
    'The timeout is an hour or more already, so this is probably a deadlock.' if patient else
    'Generation takes much longer on the rank with the longest responses or slowest tools.' if hit.phase == 'rollout'
    else 'Writing a large checkpoint can outlast it.' if hit.phase == 'save' else 'Loading a large model from a slow
    disk can outlast it.' if hit.phase == 'start-up' and not in_passes else 'The late rank was slow, stuck, or in another collective.'
  in_passes: hit.phase not in ('rollout', 'save', 'wake-up', 'weight-sync') and (hit.phase != 'start-up' or (otherwise(hit.sequence, 0) or 0) > 1000)
  patient: (otherwise(hit.ms, 0) or 0) >= 3600000 and not (job.runs('openrlhf') and hit.phase == 'rollout')
  wide: hit.phase == 'rollout' and otherwise(rollout.tp > cluster.gpus_per_node, False)
  uneven: in_passes and otherwise(bool(actor.update.token_budget), hit.phase in ('log-prob', 'ref', 'update'))
  vision: in_passes and otherwise(actor.model.vision, False)
  experts: in_passes and otherwise(bool(actor.model.experts) and actor.backend != 'megatron', False)
  switch: "[name for name in ['worker.actor.dynamic_batching', 'actor_rollout_ref.actor.use_dynamic_bsz', 'use_dynamic_batch', 'train.dynamic_batch_enable'] if job.accepts(name)]"
title: 'A collective timed out{crash.during(None if in_passes and hit.phase == "start-up" else hit.phase)}: {"the ranks disagree on whether the embedding is tied" if tied else "the ranks disagree on its size" if sizes else "one rank was late by more than the NCCL timeout"}'
explanation: >-
  The ranks that report this are the ones that waited. {cause} A rank that died silently, as by a host RAM kill, looks
  the same.
keys: >-
  [key(actor.backend)] if buffers else (switch if uneven else []) + (['actor_rollout_ref.nccl_timeout'] if job.runs('verl', '<0.8') else [])
  + (switches.keys(job, 'lengths.response', 'rollout.tp') if hit.phase == 'rollout' else [])
priority: -2
follows: [colocate-deadlock, allocation-exceeds-cluster, engine-data-parallel-hang, engine-bundles-unsorted, engine-spans-nodes,
  zero3-ranks-called-unevenly, zero3-experts-hang, async-batches-unbalanced, rollout-micro-batches]
log:
  severity: error
  signatures:
    - text: Watchdog caught collective operation timeout
      pattern: (?:(?:SeqNum=(?P<sequence>\d+).*)?Timeout\(ms\)=(?P<ms>\d+))|$
    - {text: timed out in blocking wait, pattern: 'SeqNum=(?P<sequence>\d+).*Timeout\(ms\)=(?P<ms>\d+)'}
    - {text: 'Timeout at NCCL work: ', pattern: 'NCCL work: (?P<sequence>\d+)'}
    - text: dump signal due to a collective timeout
    - text: 'Timed out waiting '
      pattern: Timed out waiting (?P<ms>\d+)(?P<sequence>)ms for (?:recv|send) operation
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root' or (crash.failed(job) and crash.explains(job, hit))
fixes:
  - title: Tie the weights on every rank before FSDP wraps the model
    safety: manual
    when: tied
    steps: ["Call model.tie_weights() after building it. EasyR1 does so from 24 February 2025, so there an update is enough."]
  - title: Upgrade to the release of verl 0.8, or train with fsdp in place of fsdp2
    safety: manual
    when: buffers and not tied
    steps: ["Earlier builds broadcast the model's buffers in an order that FSDP2 may vary between ranks."]
  - title: Rule out ranks that run different work
    safety: manual
    when: uneven or vision or experts
    steps:
      - >-
        {f'With dynamic batching, ranks with very different token loads may not agree on the number of micro-batches.
        Turn off {words.listed(switch) or "the token budget"} and use fixed micro-batches.' if uneven else ''}
      - >-
        {'If the data mixes text-only rows with images or videos, a rank without any skips the vision tower while the
        others wait in its collectives. Keep the kinds apart, or give text-only rows a dummy image.' if vision else ''}
      - >-
        {'Upgrade: verl runs the vision tower on every rank from 0.6, and EasyR1 from October 2025.' if vision and
        (job.runs('verl', '<0.6') or job.runs('easyr1')) else ''}
      - >-
        {'In a MoE model, ranks route tokens to different experts. Wrap whole layers and not single experts, or train
        with Megatron.' if experts else ''}
      - No timeout is long enough for such a deadlock.
  - title: Use fixed micro-batches in place of dynamic batching
    safety: safe
    when: uneven and not sizes and hit.phase in ('log-prob', 'ref', 'update')
    hold: true
    tradeoff: One sequence at a time is slower. Raise the micro-batch as far as memory allows.
    changes: waits.fixed_micro_batches(job)
  - title: Keep each engine on one node
    safety: safe
    when: wide
    tradeoff: Each GPU then holds more of the engine's weights. If they do not fit, try enforce_eager.
    hold: true
    set: {rollout.tp: cluster.gpus_per_node}
  - title: Raise the NCCL timeout to {seconds} s
    safety: safe
    when: >-
      not sizes and not tied and not patient and hit.phase not in ('log-prob', 'ref') and (job.runs('verl', '>=0.6,<0.8') or job.runs('verl', '>=0.4.1,<0.6')
      and otherwise(actor.backend == 'megatron', False))
    tradeoff: A real hang is reported later.
    set: {cfg.actor_rollout_ref.nccl_timeout: seconds}
  - title: Generate with {2 * rollout.gpus} GPUs, so that a rollout ends within the fixed timeout
    safety: safe
    when: hit.phase == 'rollout' and job.runs('openrlhf') and rollout.present and rollout.pool != actor.pool
    hold: true
    tradeoff: The cluster must have them. Fewer prompts in a step, or shorter responses, do as well.
    set: {rollout.gpus: 2 * rollout.gpus}
  - title: Stop responses that repeat themselves
    safety: manual
    when: hit.phase == 'rollout'
    steps: ["A rank whose responses loop to the limit is the late one. Lower the response length, or set a repetition_penalty."]
  - title: Find the late rank, or raise the timeout
    safety: manual
    steps:
      - >-
        Look for an earlier error or a kill on the rank that did not report, and take its stack with `py-spy dump`.
      - >-
        If the work is only slow, pass a longer timeout to init_process_group. NCCL_TIMEOUT in the environment does
        not change it{', and this verl does not read actor_rollout_ref.nccl_timeout' if job.runs('verl', '>=0.8')
        else ''}.
      - >-
        {'' if uneven or vision or experts else 'If ranks ran different numbers of micro-batches or different modules, as
        with batches that mix images and text, they deadlock and no timeout is long enough.'}
  - title: Give each engine one GPU, if the rollout calls tools
    safety: manual
    when: hit.phase == 'rollout' and job.runs('verl', '<0.7') and rollout.backend == 'vllm' and rollout.tp > 1
    steps:
      - >-
        Each tensor parallel rank runs the generation loop itself. If a tool answers them differently, they deadlock. Call it on
        one rank and broadcast, or set {key(rollout.tp)} to 1.
sources:
  - https://github.com/verl-project/verl/blob/v0.8.0/verl/utils/fsdp_utils.py
  - https://github.com/verl-project/verl/issues/607
  - https://github.com/verl-project/verl/issues/340
  - https://github.com/verl-project/verl/issues/2995
  - https://github.com/vllm-project/vllm/pull/12071
  - https://github.com/verl-project/verl/issues/7815
  - https://github.com/verl-project/verl/pull/2321
  - https://github.com/verl-project/verl/pull/5591
  - https://github.com/verl-project/verl/commit/0b533f7bc
  - https://github.com/verl-project/verl/pull/3670
  - https://github.com/hiyouga/EasyR1/commit/b00effe70991ca75a1159acececdbbf49962d595
examples:
  - fires: error
    framework: easyr1
    set: {worker.actor.model.model_path: Qwen/Qwen2.5-3B-Instruct}
    log: |
      Loading checkpoint shards: 100%
      [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=71, OpType=BROADCAST, NumelIn=311164928, NumelOut=311164928, Timeout(ms)=600000) ran for 600041 milliseconds
  - {fires: error, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}, log: "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=900, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600015 milliseconds\n"}
  - fires: error
    framework: verl
    version: 0.6.1
    changes: {actor_rollout_ref.nccl_timeout: 3600}
    log: |
      [rank0]:[E314 14:33:45 ProcessGroupNCCL.cpp:607] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1580, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600051 milliseconds before timing out.
  - fires: error
    framework: easyr1
    log: |
      [rank0]:[E314 14:33:45 ProcessGroupNCCL.cpp:607] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1580, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600051 milliseconds before timing out.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
      [rank0]:[E314 14:33:45 ProcessGroupNCCL.cpp:607] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1580, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600051 milliseconds before timing out.
  - fires: error
    framework: verl
    version: 0.7.1
    set: {actor_rollout_ref.actor.strategy: fsdp2}
    log: |
      (TaskRunner pid=7) Size of train dataloader: 29
      [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=70, OpType=BROADCAST, NumelIn=64, NumelOut=64, Timeout(ms)=600000) ran for 600051 milliseconds
      [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=70, OpType=BROADCAST, NumelIn=32, NumelOut=32, Timeout(ms)=600000) ran for 600051 milliseconds
  - fires: error
    framework: verl
    log: |
      [Rank 1] Received a dump signal due to a collective timeout from rank 3
      Traceback (most recent call last):
        File "/w/train.py", line 40, in run
      ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.
  - fires: error
    framework: verl
    version: 0.6.1
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-72B-Instruct, trainer.nnodes: 4, actor_rollout_ref.rollout.tensor_model_parallel_size: 16}
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 8}
    log: |
      test_gen_batch meta info: {'validate': True}
      [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=10, OpType=ALLREDUCE, Timeout(ms)=7200000) ran for 7200015 milliseconds
