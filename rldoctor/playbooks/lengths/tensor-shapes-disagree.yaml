id: tensor-shapes-disagree
summary: Tensors of different shapes met, and no playbook knows the place
fallback: true
supersedes: [unrecognised-failure]
priority: -1
let:
  root: crash.root(job)
  suspects: clues.suspects(job)
  vocabulary: otherwise(crash.mentions(job, str(actor.model.vocab)), False)
  empty: crash.mentions(job, 'tensor of 0 elements', 'with size 0', 'storage of size 0')
  split: otherwise(actor.sp > 1, False)
  routes: crash.passed_through(job, 'routed_experts')
  vision: otherwise(actor.model.vision, False)
title: "Tensor shapes disagree{crash.during(root.phase)}: {crash.headline(root)}"
explanation: >-
  It came from {crash.location(root)}. {'One size is the vocabulary, so two models or a model and its tokenizer differ.'
  if vocabulary else 'One tensor is empty: a response or micro-batch without tokens, or a weight that is still sharded
  or offloaded.' if empty else 'Mostly a sequence was truncated, padded or split in one place and not in another.'}
  {f'It points at {words.listed(suspects)}.' if suspects else ''}
keys: >-
  [each.key for each in suspects] + switches.keys(job, 'lengths.prompt', 'lengths.response')
  + (switches.keys(job, 'actor.sp') if split else []) + (switches.keys(job, 'actor.packed') if otherwise(actor.packed, False) else [])
log:
  severity: error
  steps:
    - ask: Is the first real failure a fatal mismatch of shapes?
      when: >-
        root.fatal and any([phrase in root.message for phrase in ['must match the size of tensor', 'Sizes of tensors must
        match', 'is invalid for input of size', 'stack expects each tensor', 'shape mismatch', 'The shape of the mask',
        'tensor of 0 elements', 'must match the existing size', 'shapes cannot be multiplied', 'with size 0', 'storage of size 0',
        'split_with_sizes expects']])
      cites: crash.cite(root.line) + crash.cite_cascade(job)
fixes:
  - title: Upgrade to verl 0.8, or turn routing replay off
    safety: manual
    when: routes and job.runs('verl', '<0.8')
    steps: ["Earlier releases truncate a response that outgrows response_length, but not its routed experts."]
  - title: Compare the sizes in the message with the length limits and the batch
    safety: manual
    steps:
      - A size just above a limit means an overlong prompt or response. Filter such prompts or raise the limit.
      - "{'Truncating a prompt cuts its image tokens. Lower max_pixels instead.' if vision else ''}"
  - title: Rule out packing, sequence parallelism and versions
    safety: manual
    steps:
      - "Run once without padding removal{' and with a sequence parallel size (Ulysses or ring) of 1' if split else ''}."
      - The framework patches each model's attention, so use the transformers version that it pins.
sources: ["https://github.com/verl-project/verl/blob/main/verl/protocol.py", "https://github.com/verl-project/verl/commit/2239fd0ff"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      RuntimeError: The size of tensor a (7) must match the size of tensor b (8) at non-singleton dimension 1
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      ValueError: something else
