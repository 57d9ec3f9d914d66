id: unset-variable
summary: A variable that nothing sets leaves an argument's value empty
priority: 7
each: {slip: "script.slips(job, 'unset-variable')"}
title: >-
  {slip.subject + ' is empty: ' + slip.cause if slip.severity == 'error'
  else 'The script expects ' + slip.variables + ' from your environment'}
explanation: >-
  Bash puts empty text in place of a variable that is not set, and the job gets a value that is empty or has a part
  missing. Checks that need the value are left unchecked.
keys: slip.keys
config:
  severity: slip.severity
  stops_at: start-up
  steps:
    - {ask: "Does an argument use a variable that nothing has set?", when: slip, cites: slip.citations}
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
