id: four-bit-loading
summary: OpenRLHF's Ray trainer cannot train models that are loaded in 4 bits
frameworks: {openrlhf: ">=0.1.5"}
let:
  flags: openrlhf.flags(job)
title: "{flags.spelt('ds.load_in_4bit')} does not work {'with vLLM engines' if otherwise(rollout.present, False) else 'in this job'}"
explanation: >-
  bitsandbytes packs 4-bit (QLoRA) weights into bytes. They cannot be sent to vLLM, which expects bfloat16, and
  DeepSpeed moves the frozen models with .to(), which older transformers refuses for them.
keys: "[flags.key('ds.load_in_4bit')]"
priority: 3
supersedes: [sync-dtype-mismatch]
config:
  severity: "'error' if job.choice.stated else 'warning'"
  steps:
    - ask: Does a 4-bit actor sync to vLLM?
      when: flags.get('ds.load_in_4bit') and rollout.present
log:
  severity: error
  signatures:
    - {text: "`.to` is not supported for `4-bit`"}
    - {text: "mismatch dtype: src torch.uint8"}
  steps:
    - ask: Is it why the job failed?
      when: crash.explains(job, hit)
fixes:
  - title: Load the models in bfloat16
    safety: changes-training
    tradeoff: The weights take four times the memory. ZeRO stage 3 spreads them over the GPUs.
    changes: flags.set('ds.load_in_4bit', False)
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/295
  - https://github.com/OpenRLHF/OpenRLHF/issues/1150
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/vllm_worker_wrap.py
examples:
  - {fires: error, framework: openrlhf, set: {ds.load_in_4bit: true}, changes: {ds.load_in_4bit: null}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.5.7", set: {load_in_4bit: true, vllm_num_engines: 0, zero_stage: 2}}
  - fires: error
    framework: openrlhf
    base: none
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/modeling_utils.py", line 2670, in to
      ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models.
