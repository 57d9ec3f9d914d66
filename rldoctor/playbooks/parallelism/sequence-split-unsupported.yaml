id: sequence-split-unsupported
summary: Splitting sequences over GPUs failed for this model
priority: 4
title: Splitting sequences over GPUs failed for this model
explanation: >-
  Ulysses and context parallelism need a patch for each architecture and transformers version, vision-language
  models above all. Without it the sliced inputs and the position ids differ in length. Very short sequences can
  fail too.
let:
  sft_keys: >-
    [name for name in ['engine.ulysses_sequence_parallel_size', 'engine.context_parallel_size', 'ulysses_sequence_parallel_size']
    if otherwise(given(name), False)]
keys: sft_keys or [key(actor.sp)]
supersedes: [image-tokens]
config:
  severity: warning
  title: This release cannot use {'context' if actor.backend == 'megatron' else 'Ulysses sequence'} parallelism with {actor.model.name}
  explanation: >-
    {'It patches only Llama and Qwen2, and refuses other architectures.' if job.runs('verl', '<0.3') else
    'It has no patch for this architecture, so the logits and the sliced labels differ in length.' if
    job.runs('verl', '>=0.4') else 'It slices the tokens over the GPUs before the images of a vision-language model are
    placed, so image features and image tokens no longer match.'}
  steps:
    - ask: Is a model split that the release has no patch for?
      when: actor.sp > 1 and sequence_split.lacks_patch(job)
log:
  severity: error
  signatures:
    - {text: 'Ulysses for model '}
    - {text: doesn't support ulysses patch}
    - {text: position_ids is required for Ulysses}
    - {text: must match the size of tensor b, pattern: 'tensor a \((?P<one>\d+)\).* b \((?P<other>\d+)\)'}
    - {text: must match the existing size (}
    - {text: Image features and image tokens do not match}
    - {text: "assert labels.shape == (n_rows,)"}
    - {text: Size does not match at dimension}
    - {text: to match target batch_size}
    - {text: is invalid for input of size}
    - {text: "shape mismatch: "}
    - {text: Qwen3.5 Ulysses SP requires}
    - {text: context parallel is not accurate yet}
    - {text: please use mbridge for qwen2_5_vl with context parallelism}
  steps:
    - ask: Was a sequence split, and did its lengths clash?
      when: >-
        hit.standing == 'root' and ('lysses' in hit.text or 'context parallel' in hit.text or otherwise(sequence_split.explains(job, hit.text),
        sequence_split.suggests(job, hit.text)))
fixes:
  - {title: "Do not split sequences: set {words.listed(sft_keys)} to 1", safety: manual, when: sft_keys}
  - title: Do not split sequences
    safety: safe
    when: not sft_keys
    set: {actor.sp: 1}
    changes: "[layout.resized_together(job, actor, 'sp', 1), layout.raised_budgets(job.with_changes(layout.resized_together(job, actor, 'sp', 1)), lengths.total)]"
    tradeoff: Each GPU holds whole sequences and needs more memory.
  - title: Use a release that patches this model
    safety: manual
    steps:
      - >-
        Upgrade the framework, with the transformers version that it pins, and give every role the same sequence
        parallel size.
sources:
  - https://github.com/verl-project/verl/issues/2639
  - https://github.com/verl-project/verl/issues/5957
  - https://github.com/verl-project/verl/pull/1739
  - https://github.com/hiyouga/EasyR1/blob/main/README.md
  - https://github.com/verl-project/verl/issues/2603
  - https://github.com/verl-project/verl/pull/4656
  - https://github.com/verl-project/verl/blob/v0.2/verl/models/transformers/monkey_patch.py
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}
    log: |
      Traceback (most recent call last):
        File "/workspace/modeling_qwen2_vl.py", line 40, in apply_multimodal_rotary_pos_emb
      RuntimeError: The size of tensor a (1200) must match the size of tensor b (2400) at non-singleton dimension 2
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/modeling_qwen2_vl.py", line 40, in apply_multimodal_rotary_pos_emb
      RuntimeError: The size of tensor a (1200) must match the size of tensor b (2400) at non-singleton dimension 2
  - {fires: warning, framework: easyr1, set: {worker.actor.ulysses_size: 2, worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2, actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - fires: error
    framework: verl
    set: &four {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}
    log: "Traceback (most recent call last):\nRuntimeError: The size of tensor a (10502) must match the size of tensor b (2626) at non-singleton dimension 0\n"
  - fires: false
    framework: verl
    set: *four
    log: "Traceback (most recent call last):\nRuntimeError: The size of tensor a (3072) must match the size of tensor b (2626) at non-singleton dimension 0\n"
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/modeling_qwen2_vl.py", line 40, in apply_multimodal_rotary_pos_emb
      RuntimeError: The size of tensor a (1200) must match the size of tensor b (2400) at non-singleton dimension 2
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.model.path: mistralai/Mistral-7B-Instruct-v0.3, actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}}
  - {fires: false, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}}
