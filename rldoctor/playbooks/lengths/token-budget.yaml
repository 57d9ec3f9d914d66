id: token-budget
summary: A micro-batch's token budget cannot hold the longest sequence
frameworks: {verl: "", trinity: "", areal: "", mindspeed_rl: ""}
let:
  refused: otherwise(hit.budget, 0) or 0
  longest: max(otherwise(hit.tokens, 0) or 0, lengths.total if not refused or otherwise(lengths.total, 0) > refused else 0) or 2 * refused
  short: layout.short_passes(job, longest)
  held: min([layout.tokens_held(job, each) for each in short]) if short else refused
title: "The {short[0]} has a token budget of {held}, and a sequence can be {longest} tokens long"
explanation: >-
  Dynamic batching never cuts a sequence, so the run ends on the first one that is longer than the token budget. That
  can be hours in.
supersedes: [token-budget-raised]
keys: >-
  otherwise([each.key('token_budget') for each in short], []) + switches.keys(job, 'lengths.total')
  + ([] if fired('config') else switches.keys(job, 'actor.update.token_budget', 'actor.forward.token_budget', 'ref.forward.token_budget'))
config:
  severity: error
  steps:
    - ask: Is any token budget below the longest sequence?
      when: short and (not job.runs('mindspeed_rl', '>=2.2') or cfg.rl_config.is_multimodal)
      shows: "too small for {longest} tokens: {short}"
log:
  severity: error
  title: A sequence was longer than the token budget of a micro-batch
  signatures:
    - text: max_token_len must be greater than the sequence length
      pattern: '(?:max_token_len=(?P<budget>\d+) and max_seq_len=(?P<tokens>\d+))|$'
    - {text: is larger than capacity, pattern: '(?:capacity (?P<budget>\d+))|$'}
    - {text: Some values exceed capacity, pattern: 'capacity (?P<budget>\d+)'}
    - {text: assert max_token_len >= max_seq_len}
    - {text: must <= max_token_len}
    - {text: exceeds max_capacity}
fixes:
  - title: "Cap sequences at the {held} tokens that the budget holds"
    safety: changes-training
    when: job.runs('trinity') and longest > 32768 * actor.sp
    tradeoff: Longer episodes are cut off. A budget large enough for them would probably not fit the GPU.
    changes: layout.shortened(job, held)
  - title: "Raise the token budget to hold {longest} tokens"
    safety: safe
    when: not job.runs('trinity') or longest <= 32768 * actor.sp
    tradeoff: The longest micro-batches take more GPU memory.
    changes: layout.raised_budgets(job, longest)
  - title: "Cap sequences at {held} tokens"
    safety: changes-training
    when: held
    tradeoff: Longer responses are cut off.
    changes: layout.shortened(job, held)
  - title: Raise the token budget above the longest sequence
    safety: manual
    when: otherwise(not short, True)
    steps: ["Set {otherwise(key(actor.update.token_budget), 'the token budget')} to at least prompt + response length, divided by the sequence parallel size."]
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/seqlen_balancing.py", "https://github.com/areal-project/AReaL/blob/v1.0.4/areal/utils/seqpack.py"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.use_dynamic_bsz: true, actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 4096, data.max_prompt_length: 1024, data.max_response_length: 8192}
    changes: {actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 9216}
  - {fires: error, framework: areal, set: {actor.mb_spec.max_tokens_per_mb: 512}}
  - fires: error
    framework: verl
    base: none
    log: "AssertionError: max_token_len must be greater than the sequence length. Got max_token_len=4096 and max_seq_len=5000\n"
  - fires: false
    framework: verl
    set: {actor_rollout_ref.actor.use_dynamic_bsz: true, actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 4608, actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2, data.max_prompt_length: 1024, data.max_response_length: 8192}
  - fires: error
    framework: areal
    set: {actor.mb_spec.max_tokens_per_mb: 2048}
    log: "RuntimeError: Values [2500] is larger than capacity 2048\n"
    changes: {actor.mb_spec.max_tokens_per_mb: 3072}
  - {fires: error, framework: areal, log: "RuntimeError: Some values exceed capacity 8192.\n", changes: {actor.mb_spec.max_tokens_per_mb: 16384}}
