id: unset-variable
summary: A variable that nothing sets leaves an argument's value empty
priority: 7
each: {slip: "script.slips(job, 'unset-variable')"}
let:
  # A log that prints no values can still show text where a number was needed.
  blanks: >-
    script.logged_blanks(job, slip) if job.log.config or job.log.overrides
    else [name for name in slip.keys if script.takes_number(job, name)]
title: >-
  {slip.subject + ' is empty: ' + slip.cause if slip.severity == 'error'
  else 'A shell variable was not set, which left a blank in ' + words.listed(blanks) if fired('log')
  else 'The script expects ' + slip.variables + ' from your environment'}
explanation: >-
  Bash puts empty text in place of a variable that is not set, and the job gets a value that is empty or has a part
  missing. Checks that need the value are left unchecked.
keys: slip.keys
config:
  severity: "'note' if slip.severity == 'warning' and job.case.log and (job.log.config or job.log.overrides) else slip.severity"
  stops_at: start-up
  steps:
    - {ask: "Does an argument use a variable that nothing has set?", when: slip, cites: slip.citations}
log:
  severity: error
  signatures:
    - {text: "Error executing job with overrides: "}
    - {text: "TypeError: ", pattern: "'str'|'NoneType'"}
    - {text: "ValueError: ", pattern: "(?:base 10|to float): ''$"}
  steps:
    - {ask: "Did the job fail at start-up with nothing in the variable's place?", when: "crash.failed(job) and not crash.step_reached(job) and blanks"}
fixes:
  - {title: Use the variable that the script sets, safety: safe, when: slip.repair, changes: slip.repair}
  - title: "Set {slip.variables}"
    safety: manual
    steps: ["Assign the value in the script before it is read. If you export it yourself, pass it to rldoctor as --env NAME=VALUE."]
sources: ["https://man7.org/linux/man-pages/man1/bash.1.html"]
examples:
  - {fires: error, framework: verl, script: "TOTAL_EPOCHS=2\npython3 -m verl.trainer.main_ppo trainer.total_epochs=$TOTAL_EPOCH\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.nnodes=$NODES\nNODES=2\n"}
  - {fires: warning, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.nnodes=$NODES\n"}
  - {fires: false, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.nnodes=$SLURM_NNODES $EXTRA\n"}
  - {fires: false, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.nnodes=$NODES\n", options: {env: {NODES: "2"}}}
  - fires: error
    framework: verl
    script: &script "python3 -m verl.trainer.main_ppo trainer.nnodes=$NODES trainer.experiment_name=$RUN\n"
    log: |
      Error executing job with overrides: ['trainer.nnodes=', 'trainer.experiment_name=']
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 1, in run
      TypeError: can't multiply sequence by non-int of type 'str'
  - fires: note
    framework: verl
    script: *script
    log: |
      Error executing job with overrides: ['trainer.nnodes=2', 'trainer.experiment_name=']
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 1, in run
      KeyError: 'prompt'
  - fires: error
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.tensor_model_parallel_size=$ENGINE_GPUS
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 9, in _build_rollout
      TypeError: unsupported operand type(s) for //: 'int' and 'str'
