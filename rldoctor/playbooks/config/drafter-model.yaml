id: drafter-model
summary: The drafter's model is the placeholder, or of another algorithm
frameworks: {speco: ""}
title: drafter.model_path is still SpeCo's placeholder
explanation: The engine loads the drafter from this path when it starts, and it must be a checkpoint of the chosen algorithm.
keys: "['actor_rollout_ref.rollout.drafter.model_path']"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the drafter on with the default path?
      when: cfg.actor_rollout_ref.rollout.drafter.enable and not given('actor_rollout_ref.rollout.drafter.model_path') and str(cfg.actor_rollout_ref.rollout.drafter.speculative_algorithm).upper() != 'MTP'
log:
  severity: error
  title: drafter.model_path is no checkpoint of the chosen algorithm
  signatures:
    - {text: to point to a DFlash drafter checkpoint}
    - {text: to point to a DSpark drafter}
    - {text: drafter.model_path is required}
fixes:
  - title: Name the drafter's checkpoint
    safety: manual
    steps: ["Set actor_rollout_ref.rollout.drafter.model_path to a drafter that was trained for this model and algorithm."]
sources:
  - "https://github.com/verl-project/verl-SpeCo/blob/333b754/verl_speco/integration/vllm_runtime.py"
examples:
  - {fires: error, framework: speco, remove: [actor_rollout_ref.rollout.drafter.model_path]}
  - {fires: false, framework: speco}
