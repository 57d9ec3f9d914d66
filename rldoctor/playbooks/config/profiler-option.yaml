id: profiler-option
summary: A profiler option has a value that verl rejects
frameworks: {verl: ">=0.6"}
each: {bad: "verl.bad_profiler_values(job)"}
title: "{bad.key} {bad.rule}"
explanation: verl checks the options of every profiler when it builds a role's config, also of those that are off.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the value break that rule?
      when: cfg[bad.key] == bad.value
log:
  severity: error
  title: A profiler option has a value that verl rejects
  signatures:
    - {text: Profiler contents only supports}
    - {text: profile_token_end must be >}
fixes:
  - title: Use a valid value
    safety: safe
    set: {"cfg[bad.key]": bad.replacement}
  - title: Correct the option that the message names
    safety: manual
    when: not fired('config')
    steps: ["It is under profiler.tool_config of the role, and is checked even if profiling is off."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/profiler/config.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.profiler.tool_config.torch.contents: [cpu, gpu]}, changes: {actor_rollout_ref.actor.profiler.tool_config.torch.contents: [cpu]}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.profiler.tool_config.torch.profile_token_start: 8, actor_rollout_ref.actor.profiler.tool_config.torch.profile_token_end: 4}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.profiler.tool_config.torch.contents: [cpu, cuda]}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: profile_token_end must be > profile_token_start
