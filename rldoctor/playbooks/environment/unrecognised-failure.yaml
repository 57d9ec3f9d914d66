id: unrecognised-failure
summary: The job failed in a way that no playbook knows
fallback: true
let:
  root: crash.root(job)
  stopped: root.kind in ('KeyboardInterrupt', 'terminated') or ('CANCELLED AT' in root.message and 'DUE TO' not in root.message)
  ending: >-
    'A user, a script or the scheduler sent the signal, and the log shows no fault before it.' if stopped
    else 'It is the first real failure in the log.' if root.fatal
    else 'The log shows no step after it, but no end of the job either, so it may have been caught.'
  folded: len(crash.cascade(job))
  suspects: "[] if stopped else clues.suspects(job)"
  kind: None if stopped else clues.kind_of(job)
  library: clues.library(job)
title: >-
  {'The job was stopped from outside' if stopped else 'Unrecognised failure' + crash.during(root.phase)}: {crash.headline(root)}
explanation: >-
  {'' if stopped else f'No playbook matches this failure, which came from {crash.location(root)}.'} {ending}
  {kind.meaning if kind else ''}
  {f'It points at {words.listed(suspects)}.' if suspects else ''}
  {f'Later errors follow from it ({folded} folded).' if folded else ''}
keys: "[each.key for each in suspects]"
pids: "[root.pid] if root.pid else []"
log:
  severity: "'note' if stopped else 'error' if root.fatal else 'warning'"
  steps:
    - ask: Does the log show a failure that the job did not get past?
      when: crash.failed(job)
      cites: crash.cite(root.line) + crash.cite_cascade(job)
fixes:
  - title: "Check {words.listed([each.key for each in suspects])}"
    safety: manual
    when: bool(suspects)
    steps:
      - Change or turn off one at a time. These are clues from the traceback, not a known cure.
  - title: Check the installed version of {library or 'each library'}
    safety: manual
    when: clues.is_interface_fault(job)
    steps:
      - >-
        This kind of {root.kind} often means that a library is incompatible with the code that calls it, or that a
        fork or recipe was written for another release. Upgrade or downgrade to the version that this release of the framework pins.
  - title: Install the transformers and engine versions that the framework pins
    safety: manual
    when: root.phase == 'weight-sync' and not stopped
    steps: ["A failure in the weight sync mostly means that the trainer and the engine name or shape a weight differently."]
  - title: Check that the checkpoint is from the same model, GPU count and versions
    safety: manual
    when: crash.passed_through(job, 'load_checkpoint', 'load_ckpt')
    steps: ["To rule the resume out, start in an empty checkpoint folder."]
  - title: Check the network between the nodes
    safety: manual
    when: crash.mentions(job, 'ncclRemoteError', 'Connection closed by peer', 'Connection reset by peer')
    steps:
      - Look first for a rank that died, in the other workers' logs and in dmesg -T.
      - Then set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to the right interface. NCCL_IB_DISABLE=1 rules InfiniBand out.
  - title: If nobody meant to stop it, ask the scheduler who did
    safety: manual
    when: stopped
    steps: ["sacct -j JOB -o State%40 names the user on Slurm. A closed terminal also ends a job that runs outside tmux or nohup."]
  - title: Start from the first failure
    safety: manual
    when: not stopped
    steps:
      - "Read {root.line.file} at line {root.line.number}; errors after it are consequences."
      - "Search the issues of the framework, and of the library that raised it, for: {crash.headline(root)}"
sources: ["https://docs.ray.io/en/latest/ray-core/fault-tolerance.html"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/a.py", line 1, in fit
          assert config.actor_rollout_ref.rollout.n == 1
      AssertionError
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
          main()
      LookupError: the moon is in the wrong phase
  - {fires: note, framework: verl, log: "slurmstepd: error: *** JOB 71 ON n1 CANCELLED AT 2025-01-01T10:00:00 ***\n"}
  - fires: false
    framework: verl
    log: |
      (TaskRunner pid=7) Traceback (most recent call last):
      (TaskRunner pid=7)   File "tools.py", line 9, in call
      (TaskRunner pid=7) LookupError: the moon is in the wrong phase
      (TaskRunner pid=7) step:1 - actor/grad_norm:0.2
