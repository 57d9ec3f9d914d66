id: schedule-ignores-episodes
summary: OpenRLHF 0.7.1 and 0.7.2 lay the learning rate schedule over one episode only
frameworks: {openrlhf: ">=0.7.1,<0.7.3"}
title: The learning rate schedule ends after 1 of {cfg.num_episodes * cfg.max_epochs} passes over the prompts
explanation: >-
  max_steps leaves out num_episodes and max_epochs. The cosine falls to its floor in the first pass, and then swings up and
  down again.
keys: "['num_episodes', 'max_epochs']"
config:
  severity: warning
  steps:
    - ask: Is the release known to be one of a few?
      when: len(job.choice.candidates) <= 8
    - ask: Are there several passes?
      when: cfg.num_episodes * cfg.max_epochs > 1
fixes:
  - {title: Upgrade to OpenRLHF 0.7.3 or later, safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/4a8683d3"]
examples:
  - {fires: warning, framework: openrlhf, base: flat, version: 0.7.2, set: {num_episodes: 10}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.7.3, set: {num_episodes: 10}}
