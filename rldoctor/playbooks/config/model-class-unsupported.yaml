id: model-class-unsupported
summary: The role loads the model with an Auto class that does not cover it
title: The model cannot be loaded as {otherwise(hit.auto, 'AutoModel')}
explanation: >-
  This role loads its model with a Transformers Auto class that has no entry for the architecture. It happens with
  vision or omni models in a text-only code path, and with critics or reward models that have no classification head.
keys: switches.keys(job, 'actor.model_path', 'critic.model_path')
priority: 1
log:
  severity: error
  signatures:
    - text: Unrecognized configuration class
      pattern: 'AutoModel: (?P<auto>\w+)'
    - {text: "KeyError: <class ", pattern: "Config'>"}
  steps:
    - ask: If a config class was not found, was it in the table of an Auto class?
      when: "'KeyError' not in hit.text or crash.raised_in(job, 'auto_factory')"
fixes:
  - title: Serve the reward model from a process of its own
    safety: manual
    when: job.runs('openrlhf') and crash.passed_through(job, 'get_llm_for_sequence_regression')
    steps:
      - OpenRLHF builds its reward model and critic from the classes in transformers, so one with custom remote code cannot be loaded.
      - Score in a server or a reward function, and pass it as {openrlhf.flags(job).spelt('reward.remote_url')}.
  - title: Use a supported model for this role, or upgrade
    safety: manual
    steps:
      - >-
        Upgrade the framework and transformers to versions that support the architecture. For a critic, use a text
        model or an estimator without one, such as GRPO.
sources:
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/models/auto/auto_factory.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Unrecognized configuration class <class 'Qwen2_5_VLConfig'> for this kind of AutoModel: AutoModelForCausalLM.
  - fires: false
    framework: verl
    log: |
      Model config Qwen2_5_VLConfig
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/models/model.py", line 70, in get_llm_for_sequence_regression
        File "/venv/site-packages/transformers/models/auto/auto_factory.py", line 740, in __getitem__
      KeyError: <class 'transformers_modules.rm.configuration_internlm2.InternLM2Config'>
