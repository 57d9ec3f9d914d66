id: kernel-oom-kill
summary: The kernel killed a process at the host RAM limit of its node, container or Slurm job
let:
  slurm: "'event' in hit.text or 'srun' in hit.text"
  reliefs: host_relief.options(job)
title: "The kernel killed the job for host RAM{crash.during(hit.phase)}"
explanation: >-
  The processes reached the limit on system memory of their Slurm job, container or node. Ray's own monitor may not see
  a job's limit, so Ray reports only dead workers. GPU settings do not help, and more offloading makes it worse.
supersedes: [host-fit]
log:
  severity: error
  signatures:
    - text: oom-kill event
    - text: oom_kill event
    - text: "ut of memory: Kill"
    - {text: ": Out Of Memory", pattern: "srun: error"}
    - {text: OOMKilled, pattern: '(?i)reason\W+OOMKilled|\sOOMKilled\s+\d'}
  steps: []
fixes:
  - title: Ask Slurm for more memory for each GPU
    safety: manual
    when: slurm and job.runs('areal')
    steps: ["AReaL writes --mem itself. Raise mem, 32 GB a GPU by default, in actor.scheduling_spec and rollout.scheduling_spec."]
  - title: Ask Slurm for all of the node's memory
    safety: manual
    when: slurm and not job.runs('areal')
    steps:
      - "See the limit and the peak: sacct -j JOBID --format=ReqMem,MaxRSS,State"
      - "If the limit is below the node's RAM, add #SBATCH --mem=0 or raise --mem{f' from its {host_ram.slurm_limit(job):.0f} GiB' if host_ram.slurm_limit(job) else ''}. An srun step needs it too."
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - title: Leave the optimizer state out of checkpoints
    safety: changes-training
    when: hit.phase == 'save'
    tradeoff: A resumed run starts with a fresh optimizer. EasyR1 and OpenRLHF cannot resume from such a checkpoint.
    changes: saving.without_optimizer(job)
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - "{f'Or offload less, if {words.listed(host_ram.possible_keys(job))} are on.' if host_ram.possible_keys(job) else ''}"
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
sources: ["https://github.com/allenai/OLMo/issues/788", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html"]
examples:
  - fires: error
    framework: verl
    log: "slurmstepd: error: Detected 1 oom_kill event in StepId=71.0. Some of the step tasks have been OOM Killed.\n"
  - {fires: false, framework: verl, log: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n"}
