id: draft-tokens
summary: The drafter proposes no tokens
frameworks: {speco: ""}
let:
  in_blocks: str(cfg.actor_rollout_ref.rollout.drafter.speculative_algorithm).upper() in ('DFLASH', 'DSPARK') or cfg.actor_rollout_ref.rollout.drafter.rollout.spec_steps is None
  count: "'actor_rollout_ref.rollout.drafter.rollout.' + ('spec_verify_tokens' if in_blocks else 'spec_steps')"
title: "drafter.rollout.{count.split('.')[-1]} must be positive"
explanation: It is the number of tokens that vLLM lets the drafter propose at a time.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does vLLM get a drafter with no tokens to propose?
      when: cfg.actor_rollout_ref.rollout.drafter.enable and rollout.backend == 'vllm' and (cfg[count] or 0) <= 0
log:
  severity: error
  title: The drafter's number of tokens must be positive
  signatures:
    - {text: must be positive for vLLM}
fixes:
  - title: Propose 3 tokens
    safety: safe
    set: {"cfg[count]": 3}
  - title: Set the key that the message names to 1 or more
    safety: manual
    when: not fired('config')
    steps: ["It is spec_steps or spec_verify_tokens, under actor_rollout_ref.rollout.drafter.rollout."]
sources:
  - "https://github.com/verl-project/verl-SpeCo/blob/333b754/verl_speco/integration/vllm_runtime.py"
examples:
  - {fires: error, framework: speco, set: {actor_rollout_ref.rollout.drafter.rollout.spec_steps: 0}}
  - {fires: false, framework: speco, set: {actor_rollout_ref.rollout.drafter.rollout.spec_steps: 0, actor_rollout_ref.rollout.drafter.speculative_algorithm: DFLASH}}
  - fires: error
    framework: speco
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: spec_steps must be positive for vLLM
