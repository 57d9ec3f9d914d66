id: path-ends-in-slash
summary: A model or data path ends in a slash, which verl refuses
frameworks: {verl: ""}
let:
  mended: paths.without_slashes(job)
title: A model or data path ends in a slash, which verl refuses
explanation: verl passes every path through copy_to_local, which asserts that there is no trailing slash, for local paths too.
keys: list(mended) or switches.keys(job, 'actor.model_path', 'data.train')
config:
  severity: error
  stops_at: start-up
  title: "{words.listed(mended)} ends in a slash, which verl refuses"
  steps:
    - ask: Does a path end in a slash?
      when: bool(mended)
log:
  severity: error
  signatures:
    - {text: Make sure the last char in src is not /}
fixes:
  - {title: Remove the trailing slash, safety: safe, when: fired('config'), changes: keys.changes(mended)}
  - {title: Remove the trailing slash from the path that the message quotes, safety: manual, when: not fired('config')}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/fs.py"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: /models/Qwen2.5-7B-Instruct/}
    changes: {actor_rollout_ref.model.path: /models/Qwen2.5-7B-Instruct}
  - {fires: error, framework: verl, set: {data.train_files: [a.parquet, more/]}, changes: {data.train_files: [a.parquet, more]}}
  - {fires: false, framework: verl, set: {trainer.default_local_dir: /ckpt/}}
