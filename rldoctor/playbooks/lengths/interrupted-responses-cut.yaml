id: interrupted-responses-cut
summary: AReaL 0.4 to 0.5.2 does not resume a long response that a weight update interrupted
frameworks: {areal: ">=0.4,<0.5.3"}
title: Responses that a weight update interrupts past half of max_new_tokens are not resumed
explanation: >-
  The loop that resumes a request compares the tokens so far with the budget that is left, not with the whole budget.
  Long responses then end early, with the stop reason abort or length, and are scored as they are.
keys: "['rollout.max_head_offpolicyness', 'gconfig.max_new_tokens']"
config:
  severity: note
  steps:
    - ask: Are long responses generated while the weights are updated?
      when: cfg.rollout.max_head_offpolicyness > 0 and cfg.gconfig.max_new_tokens >= 4096
fixes:
  - {title: Use AReaL 0.5.3 or later, safety: manual}
  - title: Finish each batch before the update
    safety: changes-training
    hold: true
    tradeoff: Generation and training take turns.
    set: {cfg.rollout.max_head_offpolicyness: 0}
sources: ["https://github.com/areal-project/AReaL/commit/a4d01ecfe"]
examples:
  - {fires: note, framework: areal, base: spmd, version: 0.5.1, set: {rollout.max_head_offpolicyness: 2, gconfig.max_new_tokens: 8192}}
  - {fires: false, framework: areal, base: spmd, version: 0.5.3, set: {rollout.max_head_offpolicyness: 2, gconfig.max_new_tokens: 8192}}
