id: prompt-cut
summary: The rollout truncates overlong prompts, and only warns
frameworks: {verl: "", openrlhf: "", trinity: ""}
let:
  wanted: arithmetic.round_up(otherwise(hit.tokens, 2 * hit.limit), 256)
title: "{'Episodes' if 'token_ids' in hit.text else 'Prompts'} are truncated to {hit.limit} tokens"
explanation: >-
  {'An episode that is cut loses its last turns' if 'token_ids' in hit.text else 'A prompt that is cut loses its system prompt, tools or question'}, and the response is still scored against the whole
  task.{' Trinity leaves such samples out of the loss.' if job.runs('trinity', '>=0.3.3') and 'token_ids' not in hit.text else ''}
keys: switches.keys(job, 'lengths.prompt', 'lengths.total')
supersedes: [truncated-prompts]
log:
  severity: warning
  signatures:
    - {text: '; left-truncating.', pattern: 'Prompt of (?P<tokens>\d+) tokens exceeds rollout.prompt_length=(?P<limit>\d+)'}
    - {text: Truncating to fit within max_length, pattern: 'length \((?P<tokens>\d+)\) exceeds \w+ \((?P<limit>\d+)'}
    - {text: Prompt was truncated to, pattern: 'to (?P<limit>\d+) tokens'}
    - {text: exceeds the length limit, pattern: 'token_ids\) ?= ?(?P<tokens>\d+) exceeds .*max_model_len.*= ?(?P<limit>\d+)'}
fixes:
  - title: Allow prompts of {wanted} tokens
    safety: changes-training
    when: not job.runs('trinity') and lengths.prompt
    tradeoff: Longer sequences take more GPU memory. Later prompts may be longer still.
    set: {lengths.prompt: wanted}
  - title: Allow sequences of {lengths.total + wanted - hit.limit} tokens
    safety: changes-training
    when: job.runs('trinity') or not lengths.prompt
    tradeoff: Longer sequences take more GPU memory. Later prompts may be longer still.
    changes: >-
      [lengths.change('total', lengths.total + wanted - hit.limit),
      lengths.change('prompt', wanted) if given('model.max_prompt_tokens') and 'token_ids' not in hit.text else []]
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    set: {cfg.data.filter_overlong_prompts: true}
sources:
  - https://github.com/verl-project/verl/blob/main/verl/experimental/agent_loop/agent_loop.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/utils/agent.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/models/model.py
examples:
  - {fires: warning, framework: verl, log: "Prompt of 1900 tokens exceeds rollout.prompt_length=1024; left-truncating.\n", changes: {data.max_prompt_length: 2048}}
  - {fires: warning, framework: openrlhf, log: "Prompt length (1700) exceeds max_prompt_length (1024). Truncating to fit within max_length (2048)\n"}
  - {fires: warning, framework: trinity, log: "Prompt was truncated to 1024 tokens\n", changes: {model.max_model_len: 4096}}
  - {fires: false, framework: trinity, log: "the prompt will be truncated to `max_prompt_tokens`=1024 tokens if it is too long.\n"}
  - {fires: warning, framework: trinity, log: "Warning: len(token_ids)=5000 exceeds the length limit (max_model_len - 1)=3071\n"}
