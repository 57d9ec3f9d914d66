id: host-ram-loaders
summary: Whole batches filled host RAM in the driver, its data loader workers or the agent loop workers
let:
  kill: ray_oom.kill(job)
  victim: otherwise(ray_oom.victim_note(kill), '')
  validating: host_ram.cause(job) == 'validation'
  reading: host_ram.reads_dataset(job)
  filters: "'data.filter_overlong_prompts_workers'"
  agents: otherwise(kill.holder == 'agents', False)
  images: host_ram.carries_images(job) and not reading
  validation: host_relief.smaller_validation(job)
title: >-
  {'Host RAM ran out while the dataset was read and filtered' if reading else
  'Host RAM ran out in validation, which holds too many prompts at once' if validating else
  f"Host RAM ran out: the {'many agent or environment workers hold at least' if agents else 'driver and its data loader workers hold'} {kill.culprit.gib:.0f} of {kill.total_gib:.0f} GiB"}
explanation: >-
  {'The driver reads the data files before any batch, and each process that filters them decodes its own images.' if reading else
  'Without a data.val_batch_size the whole validation set is one batch, which is copied to the workers.' if validating
  else 'Each of them holds its share of the samples, besides libraries or an environment of its own. Ray lists only ten.' if agents
  else 'The driver holds whole batches, once for each sample of a prompt, and each loader worker that it forks prefetches more.'}
  {'Most of a batch is its decoded images, at about 28 bytes a pixel, so their size and the batch size multiply.' if images else ''}
  GPU settings do not help.
  {f'It fitted for {host_ram.steps_done(job)} steps, so they may also leak.' if host_ram.grew(job) and not validating else ''} {victim}
keys: >-
  ['data.filter_overlong_prompts_workers'] * has(filters) + switches.keys(job, 'data.train') if reading else
  otherwise([change.key for change in validation.changes], []) + switches.keys(job, 'lengths.image_pixels') * images if validating else
  [name for name in ('actor_rollout_ref.rollout.agent.num_workers', 'explorer.runner_per_model') if agents and has(name)]
  + switches.keys(job, 'batch.loader_workers') * (not agents) + switches.keys(job, 'batch.prompts')
  + (switches.keys(job, 'lengths.image_pixels') or switches.keys(job, 'data.train')) * images
pids: kill.culprit.pids if kill.culprit else []
supersedes: [host-fit]
log:
  severity: error
  signatures:
    - text: killed due to the node running low on memory
    - {text: killed due to memory pressure (OOM), pattern: '\b[1-9]\d* Workers \(tasks / actors\) killed'}
  steps:
    - ask: Where was the memory?
      when: hit.standing != 'cascade'
      shows: "{otherwise(ray_oom.accounting(kill), '')}"
      cites: ray_oom.cite_rows(job, kill.culprit.pids[:3]) if kill.culprit else []
    - ask: Was it in its first validation, or do the processes that handle batches hold the most?
      when: host_ram.cause(job) in ('driver', 'validation')
fixes:
  - title: "Filter the prompts in {cfg[filters] // 4} processes"
    safety: safe
    when: reading and cfg[filters] >= 4
    tradeoff: Start-up takes longer.
    set: {"cfg[filters]": "cfg[filters] // 4"}
  - title: Make the dataset smaller on disk
    safety: manual
    when: reading
    steps: ["Drop unused columns and overlong prompts beforehand, and store images as paths in {otherwise(key(data.train), 'the data files')}."]
  - title: "Use {batch.loader_workers // 4} data loader workers"
    safety: safe
    when: not validating and not reading and not agents and kill.culprit.count > 1 and batch.loader_workers > 0
    tradeoff: A step may wait for its prompts.
    set: {batch.loader_workers: batch.loader_workers // 4}
  - title: "{validation.title}"
    safety: safe
    when: validating or not reading and not agents and host_ram.may_be_validating(job)
    tradeoff: "{validation.tradeoff}"
    changes: validation.changes
  - title: "Use {cfg.actor_rollout_ref.rollout.agent.num_workers // 2} agent loop workers"
    safety: safe
    when: agents and cfg.actor_rollout_ref.rollout.agent.num_workers > 8
    tradeoff: Each has more samples to prepare.
    set: {cfg.actor_rollout_ref.rollout.agent.num_workers: cfg.actor_rollout_ref.rollout.agent.num_workers // 2}
  - title: "Use {cfg.explorer.runner_per_model // 2} workflow runners for each engine"
    safety: safe
    when: agents and cfg.explorer.runner_per_model > 1
    tradeoff: Fewer tasks run at once.
    set: {cfg.explorer.runner_per_model: cfg.explorer.runner_per_model // 2}
  - title: "Keep {cfg.data.val_batch_size // 2} validation environments"
    safety: safe
    when: agents and has('env.env_name') and cfg.data.val_batch_size > 1
    hold: true
    tradeoff: Each validation prompt and each training sample has a process of its own. Prepare as many validation rows.
    set: {cfg.data.val_batch_size: cfg.data.val_batch_size // 2}
  - title: "Scale images down to {lengths.image_pixels // 4} pixels"
    safety: changes-training
    when: lengths.image_pixels and actor.model.vision
    tradeoff: The model sees less detail.
    set: {lengths.image_pixels: lengths.image_pixels // 4}
  - title: Shrink the images in the dataset
    safety: manual
    when: images and not agents and job.runs('verl') and not lengths.image_pixels
    steps: ["Resize them in {key(data.train)}, or give each image's entry a max_pixels. verl decodes them at full size."]
  - title: "Take {batch.prompts // 2} prompts a step"
    safety: changes-training
    when: not validating and not reading and not host_ram.grew(job) and batch.prompts > 1
    tradeoff: Each step learns from half as many samples.
    set: {batch.prompts: batch.prompts // 2}
  - title: Hold less data in the driver
    safety: manual
    steps:
      - Give validation a batch size; by default the whole validation set is one batch.
      - Store images as paths or compressed bytes, and check that the reward function keeps nothing between calls.
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
sources: ["https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html", "https://github.com/hiyouga/EasyR1/issues/125"]
examples:
  - fires: error
    framework: verl
    changes: {data.dataloader_num_workers: 2}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 40.00 ray::TaskRunner.run
      1001 40.00 ray::TaskRunner.run
      1002 20.00 ray::WorkerDict
  - fires: false
    framework: verl
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 40.00 ray::WorkerDict
      1001 40.00 ray::WorkerDict
      1002 2.00 ray::TaskRunner.run
      1003 2.00 ray::TaskRunner.run
  - fires: error
    framework: verl
    set: {data.train_batch_size: 512}
    changes: {data.val_batch_size: 128}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 90.00 ray::TaskRunner.run
      1002 20.00 ray::WorkerDict
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}
    changes: {data.val_batch_size: 128}
    log: |
      test_gen_batch meta info: {}
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict.actor_rollout_generate_sequences
  - fires: error
    framework: verl
    changes: {data.train_batch_size: 128}
    log: |
      step:1 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::TaskRunner.run
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.agent.num_workers: 32}
    changes: {actor_rollout_ref.rollout.agent.num_workers: 16}
    log: |
      step:1 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 55.00 ray::AgentLoopWorker
      1001 55.00 ray::AgentLoopWorker
  - fires: error
    framework: trinity
    changes: {explorer.runner_per_model: 4}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 3.00 ray::WorkflowRunner.run_task
      1001 3.00 ray::WorkflowRunner
  - fires: error
    framework: verl
    set: {data.filter_overlong_prompts_workers: 64}
    changes: {data.filter_overlong_prompts_workers: 16}
    log: |
      Filtering prompts longer than 1024 tokens (num_proc=64):  40%
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 55.00 ray::TaskRunner.run
      1001 55.00 ray::TaskRunner.run
  - fires: error
    framework: verl
    changes: {data.train_batch_size: 128}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 2.00 ray::EnvWorker
      1001 2.00 ray::EnvWorker
      1002 2.00 ray::EnvWorker
      1003 2.00 ray::EnvWorker
      1004 2.00 ray::EnvWorker
      1005 2.00 ray::EnvWorker
      1006 2.00 ray::EnvWorker
      1007 2.00 ray::EnvWorker
      1008 2.00 ray::EnvWorker
      1009 2.00 ray::EnvWorker
