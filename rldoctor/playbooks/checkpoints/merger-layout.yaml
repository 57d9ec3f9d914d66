id: merger-layout
summary: The model merger does not find the files that it expects in the checkpoint
let:
  shards: "'model_world_size_' in hit.text or 'proper format' in hit.text"
supersedes: [checkpoint-part-missing]
title: The model merger does not find the files that it expects in the checkpoint
explanation: >-
  --local_dir must be the actor folder of one step, with the shards of all nodes. Checkpoints from before mid-2025
  have no fsdp_config.json, and need the merger of their own release.
log:
  severity: error
  signatures:
    - {text: fsdp_config.json does not exist}
    - {text: World size not found in the config file}
    - {text: No model file with the proper format}
    - {text: Unsupported mesh_dim_names}
    - {text: FSDP + TP is not supported}
    - {text: model_world_size_, pattern: No such file or directory}
    - {text: Could not determine world size}
  steps:
    - ask: Did the merger raise it?
      when: "'No such file' not in hit.text or crash.passed_through(job, 'model_merger')"
fixes:
  - title: Gather the shards of all nodes
    safety: manual
    when: shards
    steps:
      - Each node wrote its own ranks under the same path. Copy them into one actor folder, and name that as --local_dir.
      - "For later runs, put {otherwise(key(checkpoints.folder), 'the checkpoint folder')} on a shared file system."
  - title: Use the merger that matches the checkpoint
    safety: manual
    steps:
      - Run scripts/legacy_model_merger.py, or the model_merger.py of the release that trained it.
      - Or write fsdp_config.json with FSDP_version and world_size beside the shards.
sources:
  - https://github.com/verl-project/verl/issues/2402
  - https://github.com/verl-project/verl/issues/2252
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/model_merger/fsdp_model_merger.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: Config file ckpt/global_step_101/actor/fsdp_config.json does not exist.
  - fires: false
    framework: verl
    log: |
      Loading 8 FSDP shards: 100%
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/scripts/model_merger.py", line 40, in process_one_shard
      FileNotFoundError: [Errno 2] No such file or directory: 'actor/model_world_size_16_rank_8.pt'
