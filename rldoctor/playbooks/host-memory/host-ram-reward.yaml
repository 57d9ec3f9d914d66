id: host-ram-reward
summary: The reward function, or the processes that it starts, filled host RAM
let:
  kill: ray_oom.kill(job)
title: Host RAM ran out while the reward function ran
explanation: >-
  One response can make reward code take all of it: an expression such as a tower of powers that a math verifier
  evaluates, or a generated program. Pools of scoring processes multiply that, and no training setting limits it.
  {otherwise(ray_oom.victim_note(kill), '')}
pids: kill.culprit.pids if kill.culprit else []
supersedes: [kernel-oom-kill, host-fit]
log:
  severity: error
  signatures:
    - text: killed due to the node running low on memory
    - {text: killed due to memory pressure (OOM), pattern: '\b[1-9]\d* Workers \(tasks / actors\) killed'}
    - text: oom-kill event
    - text: oom_kill event
  steps:
    - ask: Where was the memory?
      when: hit.standing != 'cascade'
      shows: "{otherwise(ray_oom.accounting(kill), '')}"
    - ask: Do reward workers hold the most, or was the job waiting for rewards with no GPU worker to blame?
      when: host_ram.cause(job) == 'reward'
fixes:
  - title: Limit the memory and time of each scoring call
    safety: manual
    steps:
      - Score in a child process with resource.setrlimit(RLIMIT_AS) and a time-out, and give 0 where it dies.
      - Cut the answer short before it is parsed, and run generated code in a sandbox on another machine.
      - Start fewer scoring processes at once, and keep nothing between calls.
  - title: Give the job more host RAM
    safety: manual
    steps: ["This helps only if the use is steady. Under Slurm, #SBATCH --mem=0 gives all of the node's memory."]
sources: ["https://github.com/OpenRLHF/OpenRLHF/issues/1139", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html"]
examples:
  - fires: error
    framework: verl
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::RewardLoopWorker.compute_score
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/trainer/ppo/ray_trainer.py", line 40, in fit
          reward_tensor = compute_reward(batch, self.reward_fn)
      ray.exceptions.WorkerCrashedError: The worker died unexpectedly while executing this task.
      slurmstepd: error: Detected 1 oom_kill event in StepId=71.0.
  - fires: false
    framework: verl
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict
      1001 2.00 ray::RewardLoopWorker.compute_score
