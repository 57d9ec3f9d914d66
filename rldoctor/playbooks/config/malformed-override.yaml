id: malformed-override
summary: Hydra cannot parse an override, such as a list without brackets
frameworks: {verl: "", areal: "", mindspeed_rl: ""}
each: {item: "keys.items(job, keys.malformed_overrides(job))"}
let:
  logged: key_messages.malformed(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  {problem.detail} The job stops before any of its code runs.
keys: problem.keys
priority: 5
config:
  severity: item.severity
  stops_at: parsing
  steps:
    - ask: Does Hydra's grammar reject an override?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "Ambiguous value for argument"
      pattern: >-
        argument '\+*(?P<name>[\w.]+)=
    - text: "LexerNoViableAltException"
      pattern: >-
        Exception: (?:\+*(?P<name>[\w.]+)=)?
    - text: "no viable alternative at input"
    - text: "mismatched input '"
      pattern: >-
        expecting (?:<EOF>|\{?EQUAL)
    - text: "missing EQUAL at"
    - text: "extraneous input '"
      pattern: >-
        expecting (?:<EOF>|\{)
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.last_resort}, changes: remedy.changes}
  - title: Quote the value
    safety: manual
    when: problem.severity == 'error' and not (problem.safe or problem.guesses)
    steps: ["Write a list as KEY=[a,b], and text with commas, spaces or brackets as \"KEY='text'\"."]
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
examples:
  - fires: error
    framework: verl
    changes: {trainer.logger: [console, wandb]}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        trainer.logger=console,wandb
  - fires: error
    framework: verl
    changes: {trainer.logger: [console, wandb]}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        trainer.logger=['console', 'wandb'] trainer.nnodes=1
  - fires: error
    framework: verl
    changes: {trainer.experiment_name: lr=1e-6}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        trainer.experiment_name=lr=1e-6
  - fires: error
    framework: verl
    base: none
    log: |
      mismatched input '=' expecting <EOF>
  - fires: false
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        trainer.logger='["console", "wandb"]'
