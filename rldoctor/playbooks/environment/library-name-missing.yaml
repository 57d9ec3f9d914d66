id: library-name-missing
summary: Code imports a name that the installed version of a library lacks
title: 'The installed {hit.library} version is incompatible: it lacks {hit.name}'
explanation: >-
  Unless the name is mistyped, the code that uses it was written for an older or newer version. A release of the framework, vLLM or SGLang works
  only with library versions of its own time, and pip installs the newest unless told otherwise.
  {'Here the name leads to something else than the package: a folder or file called so in the working directory, or the
  stand-in for vLLM that verl makes for SGLang.' if 'unknown location' in hit.text or 'is not a package' in hit.text else ''}
priority: -1
supersedes:
  - model-not-inspected
log:
  severity: error
  signatures:
    - text: cannot import name
      pattern: name '(?P<name>\w+)' from '(?P<library>vllm|vllm_ascend|sglang|sgl_kernel|transformers|torch|torchao|torchdata|tensordict|megatron|mbridge|transformer_engine|deepspeed|peft|trl|ray|flash_attn|flashinfer|xformers|datasets|pyarrow|accelerate|huggingface_hub|openai|outlines|liger_kernel|pydantic|numpy|verl)['.]
    - text: No module named
      pattern: named '(?P<name>(?P<library>vllm|vllm_ascend|sglang|sgl_kernel|transformers|torch|torchao|torchdata|tensordict|megatron|mbridge|transformer_engine|deepspeed|peft|trl|ray|flash_attn|flashinfer|xformers|datasets|pyarrow|accelerate|huggingface_hub|openai|outlines|liger_kernel|pydantic|numpy|verl)\.[\w.]+)'
    - text: has no attribute
      pattern: module '(?P<library>vllm|vllm_ascend|sglang|sgl_kernel|transformers|torch|torchao|torchdata|tensordict|megatron|mbridge|transformer_engine|deepspeed|peft|trl|ray|flash_attn|flashinfer|xformers|datasets|pyarrow|accelerate|huggingface_hub|openai|outlines|liger_kernel|pydantic|numpy|verl)(?:\.[\w.]+)?'
        has no attribute '(?P<name>\w+)'
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Upgrade or downgrade {hit.library} to the matching version
    safety: manual
    when: hit.library != 'verl' or job.runs('trinity')
    steps:
      - '{requirements.advice(job, hit.library)}'
      - >-
        Or update the framework, if you need this {hit.library}. Reinstall it if its own modules disagree, and check
        that `pip show {requirements.distribution(hit.library)}` gives the same version and place on every node.
  - title: Use the verl that this code was written for
    safety: manual
    when: hit.library == 'verl'
    steps:
      - >-
        Forks such as EasyR1 are named verl too, and an installed copy hides a checkout. Run `pip uninstall verl`,
        then `pip install -e .` in the right folder on every node.
      - If you added {hit.name} yourself, check that its file is in that folder on every node.
sources:
  - https://github.com/verl-project/verl/blob/main/docs/README_vllm0.8.md
  - https://github.com/verl-project/verl/pull/4473
  - https://github.com/OpenRLHF/OpenRLHF/pull/702
  - https://github.com/verl-project/verl/issues/4558
examples:
  - fires: error
    framework: verl
    version: 0.6.1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ModuleNotFoundError: No module named 'vllm.lora.models'
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ImportError: cannot import name 'LossKwargs' from 'transformers.utils'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ImportError: cannot import name 'score' from 'my_reward'
