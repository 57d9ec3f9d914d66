id: drafter-algorithm
summary: vLLM does not serve the drafter's algorithm
frameworks: {speco: ""}
let:
  name: str(cfg.actor_rollout_ref.rollout.drafter.speculative_algorithm).strip().upper()
title: "vLLM does not serve {name} drafters"
explanation: >-
  It takes EAGLE1, EAGLE2, EAGLE3, DFLASH, DSPARK, DRAFT, DRAFT_MODEL and MTP. A Domino drafter is served as DFLASH, and
  P-EAGLE can only be trained offline.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does vLLM get a drafter of another kind?
      when: >-
        cfg.actor_rollout_ref.rollout.drafter.enable and rollout.backend == 'vllm'
        and name not in ('EAGLE1', 'EAGLE2', 'EAGLE3', 'DFLASH', 'DSPARK', 'DRAFT', 'DRAFT_MODEL', 'MTP')
log:
  severity: error
  title: vLLM does not serve the drafter's algorithm
  signatures:
    - {text: Unsupported SPECO speculative_algorithm}
    - {text: DOMINO is not an engine-level speculative algorithm}
    - {text: P-EAGLE vLLM rollout requires}
fixes:
  - title: Serve it as DFLASH
    safety: safe
    when: name == 'DOMINO'
    set: {cfg.actor_rollout_ref.rollout.drafter.speculative_algorithm: "'DFLASH'"}
  - title: Name the algorithm of the drafter's checkpoint
    safety: manual
    steps: ["Set drafter.speculative_algorithm to the one that drafter.model_path was trained for."]
sources:
  - "https://github.com/verl-project/verl-SpeCo/blob/333b754/verl_speco/integration/vllm_runtime.py"
examples:
  - {fires: error, framework: speco, set: {actor_rollout_ref.rollout.drafter.speculative_algorithm: DOMINO}, changes: {actor_rollout_ref.rollout.drafter.speculative_algorithm: DFLASH}}
  - {fires: false, framework: speco, set: {actor_rollout_ref.rollout.drafter.speculative_algorithm: dflash}}
