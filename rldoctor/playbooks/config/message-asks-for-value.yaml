id: message-asks-for-value
summary: A check failed, and its message says which value a setting of the job must have
fallback: true
priority: 1
supersedes: [unrecognised-failure]
let:
  root: crash.root(job)
  asked: asked_values.changes_for(job, root.message)
  spelt: "words.listed([f'{name}={asked[name]}' for name in asked])"
title: "A setting is refused: {crash.headline(root)}"
explanation: It came from {crash.location(root)}. No playbook knows this check, but its message asks for {spelt}.
keys: list(asked)
log:
  severity: "'error' if root.fatal else 'warning'"
  steps:
    - ask: Did a check of the arguments end the job?
      when: crash.failed(job) and root.kind in ('AssertionError', 'ValueError', 'NotImplementedError', 'RuntimeError')
      cites: crash.cite(root.line)
    - ask: Does its message ask for another value than the job has?
      when: root.weight == 'ordinary' and bool(asked)
fixes:
  - title: Set {spelt}
    safety: changes-training
    tradeoff: It follows the message's words, and is not a known cure.
    changes: keys.changes(asked)
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/megatron/transformer_impl.py"]
examples:
  - fires: true
    framework: verl
    log: "Traceback (most recent call last):\nValueError: Metrics monitoring requires disable_log_stats=False, but it is currently True.\n"
    changes: {actor_rollout_ref.rollout.disable_log_stats: false}
  - fires: true
    framework: verl
    log: "Traceback (most recent call last):\nNotImplementedError: The moon does not support use_remove_padding.\n"
    changes: {actor_rollout_ref.model.use_remove_padding: false}
  - fires: true
    framework: verl
    log: "Traceback (most recent call last):\nAssertionError: Here `tensor_model_parallel_size` must be set to 1.\n"
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 1}
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\nValueError: You have set enforce_eager=True twice.\n"}
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\nValueError: It requires use_remove_padding=True.\n"}
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\nValueError: It requires a tokenizer when enforce_eager=True.\n"}
