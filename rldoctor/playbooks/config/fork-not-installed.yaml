id: fork-not-installed
summary: The script is written for a fork, and Python imports a framework without the fork's keys
frameworks: {verl: ""}
let:
  foreign: keys.foreign_keys(job)
title: The script is written for a fork or recipe, and Python imported another verl that lacks its keys
explanation: >-
  No release has {words.listed(foreign)}. A fork declares such keys in its bundled copy of verl, and has the code that
  reads them. A + would get them past Hydra, and the job would then ignore them or fail later.
keys: foreign
supersedes: [key-needs-plus, unknown-key, fork-key]
priority: 6
log:
  severity: error
  signatures:
    - text: "Could not override '"
      pattern: >-
        Could not override '(?P<name>[\w.-]+)'\.(?! No match)
  steps:
    - ask: Does the job set several keys that resemble none of any release?
      when: len(foreign) > 1
    - ask: Is the refused key one of them, or another that the YAML does not declare?
      when: hit.name in foreign or key_messages.missing_plus(job, hit)
fixes:
  - title: Run the fork's own copy of verl
    safety: manual
    steps:
      - See which copy is imported, with python -c "import verl; print(verl.__file__)" in the job's environment.
      - Uninstall the other one, and run pip install -e . in the fork's folder on every node, or put that folder first in PYTHONPATH.
      - If the keys are for code that you added yourself, declare them in the trainer's YAML, or write each with a +.
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
examples:
  - fires: error
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm retriever.topk=3 data.max_obs_length=500
    log: "Could not override 'retriever.topk'.\n"
  - fires: false
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm data.max_prompt_lenght=500
    log: "Could not override 'data.max_prompt_lenght'.\n"
