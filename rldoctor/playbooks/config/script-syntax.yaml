id: script-syntax
summary: The launch script is not valid bash
priority: 10
each: {slip: "script.slips(job, 'syntax')"}
title: "Bash cannot parse line {slip.line}: {slip.cause}"
explanation: >-
  Bash runs the statements before a syntax error and then exits,
  {'so this job never starts' if slip.severity == 'error' else 'so whatever follows this job is never run'}.
keys: slip.keys
config:
  severity: slip.severity
  stops_at: parsing
  steps:
    - {ask: "Does the script have a syntax error?", when: slip, cites: slip.citations}
log:
  severity: error
  title: "Bash could not parse line {hit.line} of the script"
  explanation: Bash runs the statements before a syntax error and then exits.
  signatures:
    - {text: "syntax error near unexpected token", pattern: &line 'line (?P<line>\d+): '}
    - {text: "syntax error: unexpected end of file", pattern: *line}
    - {text: "unexpected EOF while looking for matching", pattern: *line}
fixes:
  - {title: Mend the script, safety: manual, steps: ["Check the result with `bash -n`, which parses a script without running it."]}
sources: ["https://man7.org/linux/man-pages/man1/bash.1.html"]
examples:
  - {fires: error, framework: verl, script: "DATA=<your data>\npython3 -m verl.trainer.main_ppo trainer.nnodes=2\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\n  trainer.project_name='a \\\n  trainer.experiment_name='b'\n"}
  - {fires: warning, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.nnodes=2\nfi\n"}
  - {fires: error, base: none, log: "run.sh: line 15: syntax error near unexpected token `newline'\n"}
  - {fires: false, framework: verl, script: "L=${L:-['console','wandb']}\nN=${N:-$(((1 + 1) * 2))}\npython3 -m verl.trainer.main_ppo trainer.nnodes=$N\n"}
