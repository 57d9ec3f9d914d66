id: gpu-shared-by-mistake
summary: Two ranks of one role, or two roles that should be apart, are on one card
let:
  found: gpu_tenants.shared_by_mistake(job)
title: >-
  {' and '.join(found[0].roles) + ' share a card, although the config gives each its own' if len(found[0].roles) > 1 else f'Two {found[0].roles[0]} ranks share a card'}
explanation: >-
  Neither was sized for it, so expect an out-of-memory error, or NCCL's refusal of a duplicate GPU. It happens when a
  scheduler wraps around too few visible GPUs, or when a variable overrides the devices that Ray assigns.
config:
  severity: warning
  title: With RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES, the rollout and the trainer land on the same GPUs
  explanation: >-
    Before 0.6 each verl worker then takes the GPU of its local rank, and every pool counts from 0. The pools overlap
    and the other GPUs stay idle.
  steps:
    - ask: Do separate pools choose their own devices?
      when: job.runs('verl', '<0.6') and job.env('RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES') and len(placement.pools(job)) > 1
live:
  severity: warning
  steps:
    - ask: Do two processes that should be apart each hold a model's worth of one card?
      when: bool(found)
      cites: gpu_tenants.evidence(found)
pids: gpu_tenants.pids(found)
keys: "[key(actor.gpus), key(rollout.gpus)]"
fixes:
  - title: Let Ray set the visible devices
    safety: safe
    when: fired('config')
    env: {RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES: null}
  - title: Give each its own card
    safety: manual
    steps:
      - Check that the GPUs of all separate roles add up to no more than the job can see.
      - Take CUDA_VISIBLE_DEVICES out of the workers' runtime env, and unset RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES unless the framework asks for it.
sources: ["https://github.com/verl-project/verl/issues/2971", "https://github.com/areal-project/AReaL/blob/main/areal/infra/scheduler/local.py"]
examples:
  - fires: warning
    framework: areal
    live: &together
      hosts:
        - name: a
          scanned: true
          processes:
            - {pid: 10, command: [python, -m, rpc_server, --role, actor]}
            - {pid: 20, command: [python, -m, rpc_server, --role, rollout]}
            - {pid: 21, parent: 20, command: ["sglang::scheduler"]}
          gpus: [{holders: [{pid: 10, gib: 30}, {pid: 21, gib: 40}]}]
  - {fires: false, framework: verl, live: *together}
  - fires: warning
    framework: verl
    version: "0.5.0"
    script: |
      export RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES=1
      python3 -m recipe.one_step_off_policy.main_ppo trainer.n_gpus_per_node=6 rollout.n_gpus_per_node=2
  - {fires: false, framework: verl, version: "0.5.0", options: {env: {RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES: "1"}}}
