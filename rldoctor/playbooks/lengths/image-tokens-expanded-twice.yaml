id: image-tokens-expanded-twice
summary: OpenRLHF 0.10.0 and 0.10.1 send vLLM image placeholders that are expanded already
frameworks: {openrlhf: ">=0.10,<0.10.2"}
title: vLLM expands each image's tokens a second time
explanation: >-
  vLLM wants one placeholder for each image, and this release sends the processor's whole run of them. The engine then
  sees a longer prompt than the trainer does, which can overrun its context and makes their log-probs differ.
keys: "['max_images_per_prompt']"
priority: 1
config:
  severity: warning
  steps:
    - ask: Does the job have images, in a release without the fix?
      when: cfg.max_images_per_prompt and '.post' not in str(job.choice.label)
fixes:
  - {title: Use OpenRLHF 0.10.1.post1 or later, safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/e261d311"]
examples:
  - {fires: warning, framework: openrlhf, base: flat, version: 0.10.0, remove: [prompt_max_len, generate_max_len, bf16], set: {max_images_per_prompt: 1}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.10.1.post1, remove: [prompt_max_len, generate_max_len, bf16], set: {max_images_per_prompt: 1}}
