id: exported-after-ray-start
summary: A variable for the workers is exported only after ray start
frameworks: {verl: '', easyr1: ''}
let:
  late: >-
    [name for name in job.case.launch.late_variables if name in ('VLLM_ATTENTION_BACKEND', 'VLLM_USE_V1',
    'NCCL_SOCKET_IFNAME', 'GLOO_SOCKET_IFNAME', 'NCCL_IB_DISABLE', 'NCCL_IB_HCA', 'NCCL_P2P_DISABLE', 'PYTORCH_CUDA_ALLOC_CONF')
    and not given(f'ray_kwargs.ray_init.runtime_env.env_vars.{name}')]
title: "The workers never see {words.listed(late)}, which the script exports after ray start"
explanation: >-
  Ray's workers inherit the environment of `ray start`, and not that of the training command. The engines and trainers
  therefore run with the default, unless the variable was already set where the script was started.
keys: late
config:
  severity: warning
  steps:
    - ask: Does the script start Ray, and only then set a variable that workers read?
      when: job.case.launch and job.case.launch.late_variables and late
fixes:
  - title: Export {words.listed(late)} before ray start
    safety: manual
    steps: ["Move the export above `ray start` on every node, and restart Ray."]
sources:
  - https://github.com/verl-project/verl/blob/v0.3.0.post1/docs/faq/faq.rst
  - https://github.com/verl-project/verl/blob/main/verl/trainer/constants_ppo.py
examples:
  - fires: warning
    framework: verl
    version: '0.2'
    script: |
      ray start --head
      export VLLM_ATTENTION_BACKEND=XFORMERS
      python3 -m verl.trainer.main_ppo trainer.nnodes=1
  - fires: false
    framework: verl
    script: |
      export NCCL_P2P_DISABLE=1
      ray start --head
      export RUN_NAME=first
      python3 -m verl.trainer.main_ppo trainer.nnodes=1
  - fires: false
    framework: verl
    script: |
      NCCL_P2P_DISABLE=1 ray start --head
      NCCL_P2P_DISABLE=1 python3 -m verl.trainer.main_ppo trainer.nnodes=1
  - fires: false
    framework: verl
    script: |
      ssh node1 "export NCCL_P2P_DISABLE=1; ray start --head"
      export NCCL_P2P_DISABLE=1
      python3 -m verl.trainer.main_ppo trainer.nnodes=1
