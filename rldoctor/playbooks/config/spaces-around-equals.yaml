id: spaces-around-equals
summary: A space next to = breaks an assignment or an override
priority: 9
each: {slip: "script.slips(job, 'spaced-equals')"}
title: "A space beside the = of {slip.subject} breaks it"
explanation: Bash splits words at spaces, so `name = value` is three words and sets nothing. The other checks read it as it was meant.
keys: slip.keys
config:
  severity: slip.severity
  stops_at: start-up
  steps:
    - {ask: "Does a space part a name from its value?", when: slip, cites: slip.citations}
fixes:
  - {title: Remove the spaces, safety: safe, when: slip.repair, changes: slip.repair}
sources: ["https://man7.org/linux/man-pages/man1/bash.1.html"]
examples:
  - {fires: error, framework: verl, script: "NODES = 2\npython3 -m verl.trainer.main_ppo trainer.nnodes=$NODES\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.nnodes = 2 trainer.save_freq= 5\n"}
  - {fires: false, framework: verl, script: "CUDA_VISIBLE_DEVICES= python3 -m verl.trainer.main_ppo trainer.project_name= trainer.nnodes=2\n"}
