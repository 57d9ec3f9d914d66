id: mrope-position-ids
summary: The position ids of a vision-language model have the wrong number of rows
frameworks: {verl: '', easyr1: ''}
let:
  nested: fired('log') and 'must match' in hit.text
title: The position ids of a vision-language model have the wrong number of rows
explanation: >-
  {'When all sequences of a micro-batch are equally long, the nested tensor of their position ids is joined along the
  rotary rows instead of the tokens.' if nested else 'Qwen-VL models take a text row and three rotary rows in newer releases, and three rows in older ones. A custom
  dataset, an agent loop or a processor that was not recognised still builds the other form.'}
keys: "[name for name in ['data.custom_cls.path', 'actor_rollout_ref.model.path'] if job.accepts(name)]"
priority: -3
config:
  severity: note
  title: With the fast image processor, this EasyR1 trains Qwen-VL on plain text positions
  explanation: >-
    It builds the three rotary rows (mrope) only for a class named Qwen2VLImageProcessor, and asks transformers for the
    fast one. Where it gets that, training sees other position ids than vLLM did, and grounding tasks suffer most.
  steps:
    - ask: Is it a Qwen-VL model, in a build that tests the class by its exact name?
      when: job.runs('easyr1') and job.version in ('0.3.0.dev1', '0.3.0', '0.3.1.dev0', '0.3.1.dev1') and actor.model.model_type in ('qwen2_vl', 'qwen2_5_vl')
log:
  severity: error
  signatures:
    - {text: position_ids should be a 3D tensor of shape}
    - {text: 'RuntimeError: expand(torch.cuda.LongTensor'}
    - {text: 'The size of tensor a (3) must match the size of tensor b'}
  steps:
    - ask: If ids could not be expanded, was it in a vision-language model?
      when: "'expand(' not in hit.text or crash.raised_in(job, '_vl.py')"
    - ask: If two sizes differ, is it in the rotary embedding, on the engine workers before verl 0.8?
      when: >-
        'must match' not in hit.text or (job.runs('verl', '>=0.7,<0.8') and hit.standing == 'root'
        and crash.passed_through(job, 'mrope', 'rotary', '_vl.py', 'qwen3_5'))
fixes:
  - {title: Upgrade EasyR1 to 0.3.1 or later, safety: manual, when: not fired('log')}
  - {title: Upgrade to verl 0.8 or later, safety: manual, when: nested}
  - title: Keep the padding
    safety: safe
    when: fired('log') and 'expand(' in hit.text and actor.packed
    set: {actor.packed: false}
    tradeoff: Padded batches take more time and memory.
  - title: Build position ids as this release does
    safety: manual
    when: fired('log') and not nested
    steps:
      - Upgrade, or copy the code that joins the text row and get_rope_index from its own dataset class.
sources:
  - https://github.com/verl-project/verl/issues/2958
  - https://github.com/verl-project/verl/commit/7dc46e834
  - https://github.com/hiyouga/EasyR1/commit/ebf1a3c
  - https://github.com/hiyouga/EasyR1/issues/302
  - https://github.com/verl-project/verl/pull/3653
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/models/transformers/qwen2_vl.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: position_ids should be a 3D tensor of shape (4, batch_size, seq_length).
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: position_ids is missing
  - {fires: note, framework: easyr1, version: 0.3.0, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: false, framework: easyr1, version: 0.3.1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - fires: error
    framework: verl
    version: 0.7.1
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/models/qwen3_vl/modeling_qwen3_vl.py", line 40, in apply_interleaved_mrope
      RuntimeError: The size of tensor a (3) must match the size of tensor b (8) at non-singleton dimension 0
  - fires: error
    framework: verl
    version: "0.5.0"
    changes: {actor_rollout_ref.model.use_remove_padding: false}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/models/qwen2_5_vl/modeling_qwen2_5_vl.py", line 870, in forward
      RuntimeError: expand(torch.cuda.LongTensor{[1, 3, 1, 5012]}, size=[3, 1, -1]): the number of sizes provided (3) must be greater
