id: worker-killed
summary: A process vanished without an error of its own, most often killed for host RAM
let:
  reliefs: host_relief.options(job)
  parked: host_ram.parked_keys(job)
  suspects: parked or host_ram.possible_keys(job)
  driver: crash.driver_died(job)
  validating: otherwise(host_ram.cause(job) == 'validation', False)
  validation: host_relief.smaller_validation(job)
title: >-
  {'The driver' if driver else 'A process'} died without an error of its own{' in the first validation' if validating
  else crash.during(hit.phase)}, perhaps killed for host RAM
explanation: >-
  The log shows only that it is gone. The usual cause is the kernel's kill when the node, container or Slurm job runs
  out of system memory, but that is a guess: a crash in native code and a kill from outside look the same.
  {'Without a data.val_batch_size the driver loads the whole validation set as one batch, with its images.' if validating
  else 'The driver holds no model, but whole batches with their images, and whatever the reward function loads.' if driver
  else 'This job offloads weights or optimizer state, which then add up in host memory.' if parked else ''}
  {'Saving a checkpoint makes further host copies.' if hit.phase == 'save' else 'While models load, every worker may hold a full copy in host memory.' if hit.phase == 'start-up' else ''}
keys: otherwise(host_relief.keys([validation]), []) if validating else suspects
follows: [host-fit, validation-in-one-batch]
priority: -10
log:
  severity: error
  signatures:
    - {text: "Worker exit type: SYSTEM_ERROR"}
    - {text: The worker died unexpectedly while executing this task}
    - {text: "is killed by signal: Killed"}
    - {text: Killed, pattern: '^Killed$|: line \d+: +\d+ Killed\b'}
    - {text: command failed with exit code, pattern: 'code (?:137|-9)\b'}
    - {text: Signal 9 (SIGKILL) received}
  steps:
    - ask: Does no earlier failure explain it?
      when: hit.standing == 'root' and crash.root(job).weight in ('symptom', 'wrapper')
      cites: crash.cite_cascade(job)
fixes:
  - {title: "{validation.title}", safety: safe, when: validating, tradeoff: "{validation.tradeoff}", changes: validation.changes}
  - title: Find out what ended it
    safety: manual
    steps:
      - "On its node: dmesg -T | grep -iE 'killed process|segfault'. Under Slurm: sacct -j JOBID --format=State,ReqMem,MaxRSS"
      - "Get its own log and review that too: {crash.other_logs(job)[-1]}"
      - If it was killed for memory, give the job more host RAM, or make one of the changes below.
      - "{f'The script asks Slurm for {host_ram.slurm_limit(job):.0f} GiB a node, and #SBATCH --mem=0 gives all of it.' if host_ram.slurm_limit(job) else ''}"
  - title: "Use {batch.loader_workers // 4} data loader workers, as each prefetches batches for the driver"
    safety: safe
    when: driver and host_ram.carries_images(job) and batch.loader_workers >= 4
    tradeoff: A step may wait for its prompts.
    set: {batch.loader_workers: batch.loader_workers // 4}
    hold: true
  - {title: "{relief.title}", safety: safe, when: not validating, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes, hold: true}
  - title: Leave the optimizer state out of checkpoints
    safety: changes-training
    when: hit.phase == 'save'
    tradeoff: A resumed run starts with a fresh optimizer. EasyR1 and OpenRLHF cannot resume from such a checkpoint.
    changes: saving.without_optimizer(job)
    hold: true
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes, hold: true}
  - title: If it was host RAM, keep offloaded state on the GPUs
    safety: manual
    when: suspects and not parked
    steps: ["Turn off {words.listed(suspects)}, as far as rldoctor fit shows room."]
sources: ["https://github.com/verl-project/verl/issues/4921", "https://github.com/verl-project/verl/issues/472"]
examples:
  - fires: error
    framework: verl
    log: |
      (raylet) A worker died or was killed while executing a task by an unexpected system error. Worker IP address: 192.0.2.1 Worker PID: 77 Worker exit type: SYSTEM_ERROR
  - fires: false
    framework: verl
    log: |
      (WorkerDict pid=77) Fatal Python error: Segmentation fault
      (raylet) A worker died or was killed while executing a task by an unexpected system error. Worker PID: 77 Worker exit type: SYSTEM_ERROR
  - {fires: error, framework: verl, log: "Status message: Job entrypoint command failed with exit code 137\n"}
  - {fires: false, framework: verl, log: "Status message: Job entrypoint command failed with exit code 1\n"}
  - fires: error
    framework: verl
    version: 0.5.0
    set: {trainer.val_before_train: false, trainer.test_freq: 10, data.val_batch_size: 64}
    changes: {data.val_batch_size: 32}
    log: |
      (TaskRunner pid=7) step:9 - actor/grad_norm:0.5 - critic/score/mean:0.4
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 74, in run_ppo
      ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.
      	class_name: TaskRunner
      The actor is dead because its worker process has died. Worker exit type: SYSTEM_ERROR
