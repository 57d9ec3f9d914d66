id: command-cut-short
summary: A broken line continuation ends the training command before its last arguments
priority: 9
each: {slip: "script.slips(job, 'cut-short')"}
title: "The command breaks at line {slip.line}{', and loses ' + slip.subject if slip.lost else ', and passes a blank argument'}"
explanation: >-
  Bash continues a command only where a backslash is the last character of the line and the next line holds more
  arguments. The job starts without whatever follows the break. The other checks read the command as it was meant.
keys: slip.keys
config:
  severity: slip.severity
  stops_at: start-up
  steps:
    - {ask: "Does the command end before its arguments do?", when: slip, cites: slip.citations}
log:
  severity: error
  title: "Bash ran the argument {hit.argument} as a command, on line {hit.line} of the script"
  signatures:
    - text: "command not found"
      pattern: &argument 'line (?P<line>\d+): (?P<argument>[+~]*\w+(?:\.\w+)+(?==)|--[\w.-]+)\S*: (?:command not|No such)'
    - {text: "No such file or directory", pattern: *argument}
fixes:
  - {title: Join the command up, safety: safe, when: slip.repair, changes: slip.repair}
  - title: Mend the line continuation
    safety: manual
    when: not fired('config')
    steps: ["End each line of the command in a backslash with nothing after it, and move comments and blank lines out of it."]
sources: ["https://www.gnu.org/software/bash/manual/html_node/Escape-Character.html"]
examples:
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\n  trainer.nnodes=1 \\ \n  trainer.save_freq=5\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\n  trainer.nnodes=1\n  trainer.save_freq=5\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\n  # trainer.nnodes=2 \\\n  trainer.save_freq=5\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\n  trainer.nnodes=1 \\\n\n  trainer.save_freq=5\n"}
  - {fires: error, base: none, log: "run.sh: line 12: trainer.nnodes=2: command not found\n"}
  - {fires: error, base: none, log: "run.sh: line 9: data.val_files=/data/test.parquet: No such file or directory\n"}
  - {fires: false, base: none, log: "run.sh: line 2: module: command not found\n"}
  - {fires: false, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\r\n  trainer.nnodes=1\r\n  # trainer.save_freq=5\r\n"}
