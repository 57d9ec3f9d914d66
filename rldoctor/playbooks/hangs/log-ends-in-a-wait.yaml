id: log-ends-in-a-wait
summary: The log ends, with no error, at a line after which jobs are known to wait
priority: -3
supersedes: [slurm-ended-job, unrecognised-failure]
follows: [colocate-deadlock, allocation-exceeds-cluster, engine-data-parallel-hang, engine-bundles-unsorted,
  gpus-beyond-ray-head, cpus-requested, transfer-queue-single-node, consumer-batch-size, pool-does-not-fit-nodes,
  ray-cluster-not-started, roles-need-own-gpus, npu-device-not-selected, engine-spans-nodes, node-address-unroutable,
  role-nodes-missing]
let:
  end: waits.ending(job)
  place: "'validation' if end.place == 'batch' else 'sync' if end.place == 'first-sync' else end.place"
  many: otherwise(waits.spans_nodes(job), False)
  cap: "[name for name in ['ray_kwargs.ray_init.num_cpus', 'ray_init.num_cpus'] if has(name)]"
  sync: "[name for name in ['vllm.sync_backend', 'vllm_sync_backend'] if has(name)]"
  cpus: otherwise(hardware.cpus_per_node, 8 * cluster.gpus + 16)
  workers: cfg.data.filter_overlong_prompts_workers
title: >-
  The log ends {'right after Ray started' if place == 'ray' else 'as the workers are placed' if place == 'workers' else
  'while a checkpoint is saved' if place == 'save' else 'at the weight sync to vLLM' if place == 'sync' else
  'while overlong prompts are filtered' if place == 'filter' else 'as a PyTorch extension is about to be built' if place ==
  'build' else 'while wandb waits for a login or the network' if place == 'login' else 'in the first step' if place ==
  'first-step' else 'while the rollout servers start' if place == 'server' else
  'while the model is downloaded' if place == 'download' else 'while validation generates'}
explanation: >-
  If it has stood here for many minutes, the job hangs. {'Ray starts a worker process for every core of the machine,
  which stalls in a container or Slurm job that has only a few.' if place == 'ray' else 'Ray waits without a message
  for a placement group that needs more GPUs or CPUs than a node has free.' if place == 'workers' else 'The trainer and
  the engines broadcast weights in an NCCL group of their own, which stalls on broken peer-to-peer (P2P) or the wrong
  network interface.' if place == 'sync' else 'Every rank must write its shard, and a slow or full disk holds all of them
  up.' if place == 'save' else 'The filter tokenizes every prompt and decodes every image, which can take hours, and its
  forked workers can deadlock.' if place == 'filter' else 'A build that was killed leaves a lock file in torch_extensions, and
  later runs wait on it for ever.' if place == 'build' else 'A Ray worker has no terminal to answer from.' if place ==
  'login' else 'The bar moves only after a whole step of generation, rewards and update.' if place == 'first-step' else
  'A server that crashed says so only in its own log, and a proxy can catch the health check.' if place == 'server' else
  'Every node fetches the model from the hub, which stalls behind a firewall or a proxy.' if place == 'download' else
  'The whole validation set is generated before anything more is printed.'} A job that has only just got here needs no change.
keys: >-
  cap if place == 'ray' else sync + ['NCCL_P2P_DISABLE', 'NCCL_SOCKET_IFNAME'] if place == 'sync' else
  ['trainer.val_before_train', 'data.val_files'] if place == 'validation' else switches.keys(job, 'checkpoints.folder') if
  place == 'save' else ['data.filter_overlong_prompts', 'data.filter_overlong_prompts_workers'] if place == 'filter' else
  switches.keys(job, 'actor.model_path', 'HF_ENDPOINT') if place == 'download' else
  ['no_proxy'] if place == 'server' else ['TORCH_EXTENSIONS_DIR'] if place == 'build' else ['WANDB_MODE', 'WANDB_API_KEY'] + [name for name in ['trainer.logger'] if
  has(name)] if place == 'login' else switches.keys(job, 'lengths.response', 'batch.prompts', 'rollout.tp', 'NCCL_P2P_DISABLE') if
  place == 'first-step' else switches.keys(job, 'actor.gpus', 'rollout.gpus', 'actor.pool') if job.runs('openrlhf') else
  switches.keys(job, 'cluster.nodes', 'cluster.gpus_per_node') + cap
log:
  severity: "'note' if place in ('validation', 'save', 'first-step', 'download', 'server') and not crash.failed(job) else 'warning'"
  steps:
    - ask: Does the log end at such a line?
      when: place not in ('load', 'connect', 'graphs') and (place != 'sync' or otherwise(rollout.present, True))
      cites: crash.cite(end.line)
    - ask: After a batch, is it the validation that precedes the first step?
      when: end.place != 'batch' or cfg.trainer.val_before_train
fixes:
  - title: Start Ray with {cpus} CPUs
    safety: safe
    when: place == 'ray' and cap and not cfg[cap[0]] and not many
    hold: true
    set: {"cfg[cap[0]]": cpus}
  - title: Tell Ray how many CPUs the job has
    safety: manual
    when: place == 'ray'
    steps: ["Set {words.listed(cap) or 'num_cpus in ray.init'} to the cores that were granted, as nproc shows."]
  - title: Make sure that the cluster has the {cluster.gpus} GPUs that the roles need together
    safety: manual
    when: place == 'workers' and job.runs('openrlhf') and len(placement.pools(job)) > 1
    steps: ["Roles that are not colocated each take their own: {placement.shares(job)}. Lower these counts, or colocate the roles."]
  - title: Compare the request with ray status
    safety: manual
    when: place == 'workers'
    steps:
      - "{'Join every node with ray start --address, and launch once, with ray job submit.' if many else ''}"
      - Look for pending placement groups. Each node needs its GPUs free, and CPUs for each of them.
      - If the workers are placed, they wait for each other. Check NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME.
  - title: Sync weights over gloo
    safety: safe
    when: place == 'sync' and job.runs('openrlhf')
    tradeoff: Weights pass through the host, which is slower.
    hold: true
    changes: openrlhf.flags(job).set('vllm.sync_backend', 'gloo')
  - title: Repair the link
    safety: manual
    when: place == 'sync'
    steps:
      - Check that every node reaches the actor's address and port, and set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME.
      - Within a node, try NCCL_P2P_DISABLE=1.
  - title: "{'Filter in 16 processes' if workers == 1 else 'Filter in one process, which cannot deadlock'}"
    safety: safe
    when: place == 'filter'
    hold: true
    set: {cfg.data.filter_overlong_prompts_workers: 16 if workers == 1 else 1}
  - title: Filter the data once, outside the job
    safety: changes-training
    when: place == 'filter'
    tradeoff: An overlong prompt that is left in the data is truncated or ends the job.
    hold: true
    set: {cfg.data.filter_overlong_prompts: false}
  - title: Download the model beforehand, and give the job its folder
    safety: manual
    when: place == 'download'
    steps: ["Where the hub is out of reach, point HF_ENDPOINT at a mirror."]
  - title: Read the servers' own logs, and add the nodes' addresses to no_proxy
    safety: manual
    when: place == 'server'
    steps: ["{crash.other_logs(job)[-1]}"]
  - title: Delete the stale lock file
    safety: manual
    when: place == 'build'
    steps: ["With no job running, remove `lock` from each folder under that root. Give each node a TORCH_EXTENSIONS_DIR on its own disk."]
  - title: Keep wandb offline
    safety: safe
    hold: true
    when: place == 'login'
    tradeoff: Upload the run later with wandb sync, or put WANDB_API_KEY into the env_vars of Ray's runtime env.
    env: {WANDB_MODE: "'offline'"}
  - title: See whether the step is slow or stuck
    safety: manual
    when: place == 'first-step'
    steps:
      - Run rldoctor attach --once --stacks, or try a tiny batch and response length.
      - Idle GPUs point at the reward function or a tool. GPUs at 100% and low power wait in NCCL, so try NCCL_P2P_DISABLE=1.
  - title: Check the checkpoint folder and host RAM on every node
    safety: manual
    when: place == 'save'
  - title: Validate on fewer prompts, or turn trainer.val_before_train off
    safety: manual
    when: place == 'validation'
sources:
  - https://github.com/verl-project/verl/pull/1009
  - https://github.com/verl-project/verl/issues/4879
  - https://github.com/verl-project/verl/issues/242
  - https://github.com/verl-project/verl/issues/3464
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/dataset/rl_dataset.py
  - https://github.com/OpenRLHF/OpenRLHF/issues/492
  - https://github.com/OpenRLHF/OpenRLHF/issues/550
examples:
  - {fires: warning, framework: verl, log: "INFO worker.py:1 -- Started a local Ray instance.\n"}
  - {fires: warning, framework: verl, set: {trainer.nnodes: 2}, log: "(TaskRunner pid=7) Total training steps: 58\n"}
  - {fires: warning, framework: openrlhf, log: "(LLMRayActor pid=5) init_process_group: master_address=192.0.2.1\n"}
  - {fires: note, framework: verl, log: "(TaskRunner pid=7) local_global_step_folder: /ckpt/global_step_4\n"}
  - {fires: false, framework: verl, log: "(TaskRunner pid=7) Total training steps: 58\n(TaskRunner pid=7) step:1 - actor/grad_norm:0.2\n"}
  - {fires: note, framework: easyr1, log: "(Runner pid=7) Start validation...\n"}
  - {fires: note, framework: easyr1, set: {trainer.val_before_train: true}, log: &batch "(WorkerDict pid=9) [Rollout] Finish generating sequences.\n"}
  - {fires: false, framework: easyr1, set: {trainer.val_before_train: false}, log: *batch}
  - {fires: warning, framework: openrlhf, log: "Train epoch [1/1]: 100%|##| 64/64\n", changes: {vllm.sync_backend: gloo}}
  - {fires: warning, framework: openrlhf, log: "Using /root/.cache/torch_extensions/py310_cu124 as PyTorch extensions root...\n"}
  - {fires: warning, framework: verl, log: "Filtering prompts longer than 1024 tokens:   0%|  | 0/100000 [00:00<?, ? examples/s]\n", changes: {data.filter_overlong_prompts_workers: 16}}
  - {fires: warning, framework: easyr1, log: "Filtering overlong prompts (num_proc=16):   0%|  | 0/100000 [00:00<?, ? examples/s]\n", changes: {data.filter_overlong_prompts_workers: 1}}
  - {fires: false, framework: easyr1, log: "Filtering overlong prompts (num_proc=16): 100%|##| 100/100\n"}
  - {fires: warning, framework: verl, log: "wandb: Enter your choice: \n", changes: {WANDB_MODE: offline}}
  - {fires: note, framework: verl, log: "Training Progress:   0%|  | 0/58 [00:00<?, ?it/s]\n"}
  - fires: warning
    framework: verl
    log: |
      (TaskRunner pid=7) Total training steps: 58
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 64, in run_ppo
      KeyboardInterrupt
  - {fires: warning, framework: verl, options: {cpus: 48}, log: "Started a local Ray instance.\n", changes: {ray_kwargs.ray_init.num_cpus: 48}}
  - {fires: note, framework: verl, log: "Fetching 4 files:   0%|  | 0/4 [00:00<?, ?it/s]\n"}
  - {fires: warning, framework: verl, log: "Started a local Ray instance.\n/v/ray/worker.py:2062: FutureWarning: Tip\n  warnings.warn(\n"}
  - {fires: note, framework: areal, log: "RemoteInfEngine INFO: Waiting for server ready...\n"}
  - {fires: warning, framework: openrlhf, log: "(LLMRayActor pid=7) INFO 04-09 01:52:46 [core.py:151] init engine (profile, create kv cache, warmup model) took 47.83 seconds\n"}
  - {fires: false, framework: verl, log: "(WorkerDict pid=7) INFO 04-09 01:52:46 [core.py:151] init engine (profile, create kv cache, warmup model) took 47.83 seconds\n"}
  - {fires: warning, framework: openrlhf, log: "[INFO] [real_accelerator.py:203:get_accelerator] Setting ds_accelerator to cuda (auto detect)\n"}
  - {fires: warning, framework: openrlhf, log: "(LLMRayActor pid=7) update weight: model.embed_tokens.weight, dtype: torch.bfloat16\n", changes: {vllm.sync_backend: gloo}}
