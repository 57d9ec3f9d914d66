id: truncated-responses
summary: Many responses are cut off at the length limit
let:
  sign: metrics.truncation(job)
  endless: otherwise(knobs.value(job, 'ignore_eos') and knobs.reaches_engine(job, 'ignore_eos'), False)
  thinks: knobs.thinking(job)
  # The frameworks' own examples train such models at 1024 tokens, so there an edit waits for the metrics.
  usual: not fired('log') and thinks == 'switchable' and lengths.response == 1024
  room: 2 * lengths.response if fired('log') and not otherwise(thinks, '') else max(2 * lengths.response, 8192 if thinks == 'always' else 4096)
title: >-
  {sign.now:.0%} of responses {'were' if sign.kind == 'shrank' else 'are'} truncated at the length limit{' at first, and they have shrunk since' if sign.kind == 'shrank' else ''}{f', up from {sign.before:.0%}' if sign.kind == 'grew' else ''}
explanation: >-
  A response that is cut off before its answer scores as wrong, whatever it would have said.
  {'ignore_eos is on, so generation never stops at the end of an answer.' if endless else
  'Responses have grown: by longer reasoning, or by repeating themselves, which a higher limit only makes dearer.'
  if sign.kind == 'grew' else
  'The policy may have learnt to be brief to stay inside the limit, or only to stop repeating itself.' if sign.kind == 'shrank' else
  'The limit is too short for this model and task, or the model does not emit the EOS token at which the engine stops.'}
keys: "[knobs.key_of(job, 'ignore_eos') if endless else key(lengths.response)]"
follows: [garbled-rollouts, engine-context, generation-limit]
priority: -2
config:
  severity: "'warning' if endless else 'note'"
  title: >-
    {'ignore_eos is on, so every response runs to the length limit' if endless else
    f'A reasoning model gets only {lengths.response} tokens to think and answer'}
  explanation: >-
    {'Generation goes on past the end of the answer. That is meant for benchmarks, and the text after it is scored and trained on.'
    if endless else 'It usually thinks for thousands of tokens. A response that is truncated before its answer scores as wrong, so rewards stay near 0, or the policy learns only to be brief.'}
  steps:
    - ask: Is the end of an answer ignored, or the limit short for a model that thinks first?
      when: actor.present and (endless or (thinks and (lengths.response or 1e9) <= (4096 if thinks == 'always' else 1024)))
    - ask: Are there no metrics to settle it?
      when: knobs.unmeasured(job)
log:
  severity: "'warning' if sign.now >= 0.3 and sign.kind != 'shrank' else 'note'"
  steps:
    - ask: Does more than a tenth of the responses reach the limit?
      when: sign
      cites: sign.citations
fixes:
  - title: Stop at the EOS token
    safety: changes-training
    when: endless
    changes: knobs.turn(job, 'ignore_eos', False)
  - title: See how many responses reach the limit
    safety: manual
    when: fired('config') and not endless
    steps: ["Review the log of one step. Above a tenth, raise {key(lengths.response)}, or turn the model's thinking mode off with enable_thinking=False."]
  - title: Read the ends of a few truncated responses
    safety: manual
    when: sign.kind == 'grew'
    steps: ["If they loop, add an overlong or repetition penalty and resume from before step {sign.since}. If they reason, raise the limit."]
  - title: "Allow responses of {size} tokens"
    safety: changes-training
    when: otherwise(lengths.response, False) and not endless and not usual
    tradeoff: Steps take longer and need more GPU memory.
    choose: {size: "[room, 2 * lengths.response]"}
    changes: metrics.longer_responses(job, size)
  - title: Turn the model's thinking mode off
    safety: changes-training
    when: thinks == 'switchable' and not endless and not usual
    set: {"cfg[knobs.thinking_key(job)]": false}
  - title: Give responses room, and check that they can end
    safety: manual
    when: fired('log')
    steps:
      - >-
        Raise {otherwise(key(lengths.response), 'the response limit')}{' (ppo.gen.max_new_tokens in the legacy realhf trainer)'
        if job.runs('areal') and job.given.incomplete else ''}, or turn the model's thinking mode off.
      - If text follows the answer, make the tokenizer's EOS token match the end of turn in the chat template.
sources: ["https://github.com/verl-project/verl/issues/7412", "https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/metric_utils.py"]
examples:
  - fires: warning
    framework: verl
    base: dynamic
    log: |
      step:1 - response_length/clip_ratio:0.82 - response_length/max:1024
      step:2 - response_length/clip_ratio:0.79 - response_length/max:1024
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.rollout.ignore_eos: true}
    changes: {actor_rollout_ref.rollout.ignore_eos: false}
    log: |
      step:1 - response_length/clip_ratio:1.0
  - fires: false
    framework: verl
    log: |
      step:1 - response_length/clip_ratio:0.02
      step:2 - response_length/clip_ratio:0.03
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-8B, data.max_response_length: 1024}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-8B, data.max_response_length: 512}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.ignore_eos: true}, changes: {actor_rollout_ref.rollout.ignore_eos: false}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-8B, data.max_response_length: 1024, data.apply_chat_template_kwargs.enable_thinking: false}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-8B-Base, data.max_response_length: 1024}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen3-8B, data.max_response_length: 1024}, log: "step:1 - response_length/clip_ratio:0.01\n"}
  - fires: note
    framework: verl
    log: |
      step:1 - response_length/clip_ratio:0.35 - response_length/mean:900
      step:20 - response_length/clip_ratio:0.08 - response_length/mean:600
      step:40 - response_length/clip_ratio:0.01 - response_length/mean:350
  - {fires: note, framework: trinity, set: {model.model_path: Qwen/Qwen3-8B, model.max_response_tokens: 512}}
  - {fires: false, framework: trinity, set: {model.model_path: Qwen/Qwen3-8B, model.max_response_tokens: 512, model.enable_thinking: false}}
  - {fires: false, framework: trinity, version: 0.4.1, set: {model.model_path: Qwen/Qwen3-8B, model.max_response_tokens: 512}}
