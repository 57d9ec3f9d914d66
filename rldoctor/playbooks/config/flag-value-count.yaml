id: flag-value-count
summary: An OpenRLHF flag has more or fewer values than it takes
frameworks: {openrlhf: ""}
each: {entry: openrlhf.miscounted_flags(job)}
title: "--{entry.key} cannot be parsed: {entry.malformed}"
explanation: >-
  argparse stops before any of the job runs. A switch is turned on by its name alone, and a pair is two words. An
  empty variable leaves a flag without its value.
keys: "[entry.key]"
priority: 5
config:
  stops_at: parsing
  # With no value at all, a variable from the user's own shell may be what gives it.
  severity: "'error' if entry.value else 'warning'"
  steps:
    - ask: Does the count differ?
      when: entry.malformed and given(entry.key)
log:
  severity: error
  title: "--{hit.flag} lacks a value"
  signatures:
    - {text: ": expected one argument", pattern: 'argument --(?P<flag>[\w.]+)'}
    - {text: ": expected 2 arguments", pattern: 'argument --(?P<flag>[\w.]+)'}
fixes:
  - {title: Write it as argparse reads it, safety: safe, when: fired('config'), changes: "openrlhf.recounted(job, entry)"}
  - {title: Correct the flag's values, safety: manual, steps: ["Check the words after the flag, and the variables in them."]}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: error, framework: openrlhf, script: "python -m openrlhf.cli.train_ppo_ray --ds.packing_samples true\n"}
  - {fires: error, framework: openrlhf, script: "python -m openrlhf.cli.train_ppo_ray --actor.eps_clip_low_high 0.2,0.28\n"}
  - {fires: false, framework: openrlhf, script: "python -m openrlhf.cli.train_ppo_ray --reward.clip_range -5 5\n"}
