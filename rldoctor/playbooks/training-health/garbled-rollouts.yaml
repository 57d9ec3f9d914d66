id: garbled-rollouts
summary: The rollout engine writes noise, as it does with wrong weights
let:
  sign: None if printed else metrics.garbled(job)
  printed: metrics.printed_noise(job) if knobs.unmeasured(job) else []
  kind: sign.kind if sign else 'always' if crash.step_reached(job) <= 1 else 'jumped'
  lora: otherwise(actor.lora_rank > 0, False)
  hot: otherwise(rollout.temperature > 1.3, False)
title: >-
  Responses look like random tokens: {f'entropy is {sign.now:.1f} from step {sign.since} on' if sign else
  'the log prints text in a jumble of scripts'}
explanation: >-
  Language has an entropy of about 1 per token, and garbled text 5 or more.
  {'The sampling temperature is high enough to cause that.' if hot else
  'It began in mid-run, so the weights were probably damaged in the weight sync or as the engine slept and woke.'
  if kind == 'jumped' else
  'The engine probably runs on dummy or wrongly converted weights, because the weight sync or the checkpoint left some out.'}
supersedes: [entropy-blow-up]
follows: [learning-rate-too-high, lora-not-served, lora-weights-to-vllm, lora-weight-sync, lossy-speculation, engine-weights-stale, lora-on-dummy-weights,
  adapter-not-synced, lora-base-weights-dropped, gemma-on-dummy-weights]
priority: 8
log:
  severity: warning
  steps:
    - ask: Is the entropy that of noise, from the start or all at once, or is noise printed?
      when: sign or printed
      cites: sign.citations if sign else printed
fixes:
  - title: Sample at temperature 1
    safety: changes-training
    when: hot
    set: {rollout.temperature: 1.0}
  - title: Let the engine load the real weights itself
    safety: safe
    when: job.runs('verl', '>=0.4') and (lora or kind == 'always') and otherwise('dummy' in cfg.actor_rollout_ref.rollout.load_format, True)
    set: {cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
  - title: Send LoRA weights layer by layer
    safety: safe
    when: lora and job.runs('verl', '>=0.4')
    tradeoff: The engine then keeps its base weights in host RAM while it sleeps.
    set: {cfg.actor_rollout_ref.rollout.layered_summon: true, cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
  - title: Keep the engine awake
    safety: safe
    when: otherwise(rollout.sleeps and kind == 'jumped', False)
    hold: true
    tradeoff: It then holds its GPU memory during training; check the room with rldoctor fit first.
    set: {rollout.sleeps: false}
  - title: Turn off vLLM's cascade attention
    safety: safe
    when: job.runs('verl', '>=0.4,<0.7') and rollout.backend == 'vllm' and otherwise(hardware.gpu_name[0] != 'H', True)
    tradeoff: On cards other than Hopper it corrupted long sequences that share a cached prefix.
    set: {cfg.actor_rollout_ref.rollout.engine_kwargs.vllm.disable_cascade_attn: true}
  - title: Turn off prefix caching
    safety: safe
    when: rollout.backend == 'vllm'
    hold: true
    tradeoff: Each sample computes its prompt again.
    changes: switches.turn(job, 'no-prefix-cache')
  - title: Compare a response with the same checkpoint served alone
    safety: manual
    steps:
      - If that is garbled too, the checkpoint or its conversion is at fault. Look for weights that the log says were newly initialised.
      - If not, use a vLLM or SGLang version that your release supports for this model, and try without quantisation.
sources: ["https://github.com/verl-project/verl/issues/2387", "https://github.com/verl-project/verl/issues/7904", "https://github.com/verl-project/verl/issues/5211", "https://github.com/verl-project/verl/issues/3516", "https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst"]
examples:
  - fires: warning
    framework: verl
    changes: {actor_rollout_ref.rollout.load_format: safetensors}
    log: |
      step:1 - actor/entropy:8.9
      step:2 - actor/entropy:9.1
  - fires: warning
    framework: verl
    log: |
      step:1 - actor/entropy:0.4
      step:2 - actor/entropy:7.6
  - fires: false # summed over each response
    framework: verl
    log: |
      step:1 - actor/entropy:131.0
      step:2 - actor/entropy:127.5
  - {fires: warning, framework: verl, log: "[response] saysмир.Views 深刻的repent שלוםervers الجسم_valid ประวัติ-bo 하는\n"}
  - {fires: false, framework: verl, log: "[response] Hello is привет, 你好, שלום, مرحبا, สวัสดี or 안녕.\n"}
