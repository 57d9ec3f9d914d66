id: version-refused
summary: A library refuses the version of another
title: 'An installed library version is not supported: {crash.headline(crash.root(job))}'
explanation: >-
  The check names the versions that it accepts. {'verl reports None if vLLM is not installed, and a source build has
  a version that it cannot compare.' if 'vllm version' in hit.text else 'A later install probably replaced the package.'}
priority: 2
log:
  severity: error
  signatures:
    - text: 'vllm version '
      pattern: vllm version \S+ not supported
    - text: support has been removed. vLLM
    - text: is less than the minimum required version
    - text: is required for a normal functioning of this module
    - text: requires vLLM >=
    - text: PyTorch version >= 2.4 is required
    - text: is not supported for FSDPEngine
    - text: does not match flashinfer version
      pattern: RuntimeError
    - text: at least requires tensordict version
    - text: Support for vllm>=0.7 for Megatron
    - text: is required on ASCEND NPU, current version
    - text: Found an incompatible version of
    - text: The current transformer version
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Upgrade or downgrade to a version that the message accepts
    safety: manual
    steps:
      - >-
        {requirements.advice(job, 'sglang' if 'sgl' in hit.text else 'vllm') if 'vllm' in hit.text.lower() or 'sgl'
        in hit.text else ''}
      - Install it on every node, run `pip check`, and restart Ray.
  - title: Shard with FSDP 1, which older torch versions have
    safety: safe
    when: "'FSDP2' in hit.text and actor.backend == 'fsdp2'"
    set: {actor.backend: "'fsdp'"}
sources:
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/third_party/vllm/__init__.py
  - https://github.com/verl-project/verl/pull/1872
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: vllm version 0.6.6 not supported. Currently supported versions are 0.3.1, 0.4.2, 0.5.4, 0.6.3 and 0.7.0+
  - fires: false
    framework: verl
    log: |
      vllm version 0.8.5
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/protocol.py", line 40, in run
      AssertionError: Convert DataProto to TensorDict at least requires tensordict version 0.10
