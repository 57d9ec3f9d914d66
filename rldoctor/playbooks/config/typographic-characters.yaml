id: typographic-characters
summary: Curly quotes, long dashes, full-width signs or no-break spaces were pasted into the script
priority: 9
each: {slip: "script.slips(job, 'typographic')"}
title: "Line {slip.line} has {slip.subject} in place of a plain character"
explanation: >-
  Web pages, chat programs and input methods swap quotes, dashes and spaces for ones that look alike. Bash gives those
  no meaning, so they end up inside the command's name or arguments.
keys: slip.keys
config:
  severity: slip.severity
  stops_at: start-up
  steps:
    - {ask: "Does the script use a look-alike where bash needs the plain character?", when: slip, cites: slip.citations}
fixes:
  - {title: Use the plain characters, safety: safe, when: slip.repair, changes: slip.repair}
sources: ["https://man7.org/linux/man-pages/man1/bash.1.html"]
examples:
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.project_name=“demo”\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo \\\n\_\_trainer.nnodes=2\n"}
  - {fires: false, framework: verl, script: "# “训练”\_脚本\necho “开始”\npython3 -m verl.trainer.main_ppo trainer.nnodes=2\n"}
