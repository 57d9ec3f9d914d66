id: unbound-variable
summary: Under set -u, a variable that nothing sets stops the script before the job starts
priority: 9
each: {slip: "script.slips(job, 'unbound-variable')"}
title: >-
  {'The script stops at line ' + str(slip.line) + ': ' + slip.cause if slip.severity == 'error'
  else 'The script stops unless your environment has ' + slip.variables}
explanation: With `set -u`, bash exits with "unbound variable" when it reads a variable that is not set.
keys: slip.keys
config:
  severity: slip.severity
  stops_at: parsing
  steps:
    - {ask: "Is a variable that nothing has set read under set -u?", when: slip, cites: slip.citations}
log:
  severity: error
  title: "The script stopped at line {hit.line}: {hit.variable} is not set"
  signatures:
    - {text: ": unbound variable", pattern: 'line (?P<line>\d+): (?P<variable>\S+): unbound'}
fixes:
  - {title: Use the variable that the script sets, safety: safe, when: slip.repair, changes: slip.repair}
  - title: "Set {slip.variables if fired('config') else hit.variable}"
    safety: manual
    steps: ["Assign the value in the script before it is read. If you export it yourself, pass it to rldoctor as --env NAME=VALUE."]
sources: ["https://man7.org/linux/man-pages/man1/bash.1.html"]
examples:
  - {fires: error, framework: verl, script: "set -eu\nlog_dir=logs\nmkdir -p $logdir\npython3 -m verl.trainer.main_ppo\n"}
  - {fires: warning, framework: verl, script: "set -eu\nmkdir -p $LOGS\npython3 -m verl.trainer.main_ppo\n"}
  - {fires: error, base: none, log: "run.sh: line 7: HDFS_ROOT: unbound variable\n"}
  - {fires: false, framework: verl, script: "set -eu\nmkdir -p ${LOGS:-logs} $SLURM_JOB_ID\npython3 -m verl.trainer.main_ppo \"$@\"\n"}
