id: slow-conv3d
summary: Under torch 2.9, a vision model's patch embedding takes a very slow path
let:
  slow: metrics.slow_in(job, 'passes')
title: torch 2.9 runs the Conv3d of the vision encoder without cuDNN
explanation: With the cuDNN that it ships, that one layer can make a pass over images ten times slower.
priority: 2
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Does a Qwen vision model run on torch 2.9?
      when: satisfies(job.package('torch'), '>=2.9,<2.10') and actor.model.vision and actor.model.model_type.startswith('qwen')
    - ask: Does a forward or backward pass take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Use torch 2.8 or 2.10, or torch 2.9.1 with cuDNN 9.16
    safety: manual
    steps: ["verl's image installs nvidia-cudnn-cu12==9.16.0.29 over torch 2.9.1, with pip's --no-deps."]
sources: ["https://github.com/QwenLM/Qwen3-VL/issues/1597", "https://github.com/verl-project/verl/pull/4960"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-VL-8B-Instruct}, log: "torch==2.9.0\nstep:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-VL-8B-Instruct}, log: "torch==2.8.0\nstep:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
