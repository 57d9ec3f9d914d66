id: truncated-prompts
summary: Many prompts are cut to the prompt limit
frameworks: {verl: "", easyr1: ""}
let:
  sign: metrics.prompt_truncation(job)
title: "{sign.now:.0%} of prompts are truncated to {lengths.prompt} tokens"
explanation: A prompt that is cut loses its instructions or its question, and the response is still scored against the whole task.
priority: -2
config:
  severity: note
  title: "A prompt of over {lengths.prompt} tokens is truncated on the right, and loses the start of the assistant's turn"
  explanation: The model then continues the user's text in place of answering, and is scored against the whole task.
  steps:
    - ask: Are long prompts cut at their end, and not dropped?
      when: job.runs('verl') and cfg.data.truncation == 'right' and not cfg.data.filter_overlong_prompts
    - ask: Are there no metrics to settle it?
      when: knobs.unmeasured(job)
log:
  severity: warning
  steps:
    - ask: Does more than a tenth of the prompts fill the limit exactly?
      when: sign
      cites: sign.citations
fixes:
  - title: "Allow prompts of {2 * lengths.prompt} tokens"
    safety: changes-training
    when: fired('log')
    tradeoff: Steps take longer and need more GPU memory.
    set: {lengths.prompt: 2 * lengths.prompt}
  - title: Drop the prompts that do not fit
    safety: changes-training
    set: {cfg.data.filter_overlong_prompts: true}
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/metric_utils.py"]
examples:
  - fires: warning
    framework: verl
    set: {data.max_prompt_length: 256}
    log: |
      step:1 - prompt_length/clip_ratio:0.6 - prompt_length/max:256
  - fires: false # prompts of one length, below the limit
    framework: verl
    log: |
      step:1 - prompt_length/clip_ratio:1.0 - prompt_length/max:93
  - {fires: note, framework: verl, set: {data.truncation: right}, changes: {data.filter_overlong_prompts: true}}
  - {fires: false, framework: verl, set: {data.truncation: right, data.filter_overlong_prompts: true}}
