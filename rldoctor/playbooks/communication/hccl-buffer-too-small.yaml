id: hccl-buffer-too-small
summary: The tokens that expert parallelism exchanges on Ascend do not fit HCCL's buffer
let:
  megabytes: arithmetic.round_up(int(otherwise(hit.needed, None) or 1023) + 1, 128)
title: HCCL_BUFFSIZE is too small for the tokens that are sent to the experts
explanation: The MoE dispatch kernels pass a whole batch through that buffer, so it must grow with the batch and the expert parallel size.
keys: "['HCCL_BUFFSIZE']"
priority: 5
log:
  severity: error
  signatures:
    - {text: HCCL_BUFFSIZE is too SMALL, pattern: 'too SMALL(?:.*?(?P<needed>\d+) ?MB)?'}
fixes:
  - title: Give HCCL {megabytes} MB on every node
    safety: safe
    hold: not otherwise(hit.needed, None)
    tradeoff: The buffers take NPU memory.
    env: {HCCL_BUFFSIZE: str(megabytes)}
sources: ["https://github.com/Ascend/MindSpeed-RL/blob/master/docs/zh/features/runtime_env.md"]
examples:
  - fires: error
    framework: verl
    log: "RuntimeError: HCCL_BUFFSIZE is too SMALL, maxBs = 256, h = 7168, NEEDED_HCCL_BUFFSIZE(maxBs * k * tokenNeedSizeDispatch) = 609MB, HCCL_BUFFSIZE=200MB.\n"
    changes: {HCCL_BUFFSIZE: "640"}
  - {fires: false, framework: verl, log: "+ export HCCL_BUFFSIZE=200\n"}
