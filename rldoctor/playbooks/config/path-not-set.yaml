id: path-not-set
summary: A model or data path is null, or still verl's placeholder
frameworks: {verl: ""}
let:
  unset: paths.placeholders(job)
  nulls: "[name for name in unset if cfg[name] is None]"
title: "{words.listed(unset)} {('are null' if unset[1:] else 'is null') if nulls else 'are not set, and keep their placeholders' if unset[1:] else 'is not set, and keeps the default ' + cfg[unset[0]]}"
explanation: >-
  {'verl always loads a validation set, even with test_freq=-1 and val_before_train off.' if 'data.val_files' in unset else ''}
  The defaults of these paths are placeholders, so the job stops unless such a file happens to exist.
keys: unset
priority: -2
config:
  severity: "'error' if nulls else 'warning' if unset == ['data.val_files'] else 'note'"
  stops_at: start-up
  steps:
    - ask: Is a path that the job loads left out?
      when: unset and verl.defaults_are_known(job) and verl.setup(job).stock_entry and not job.given.incomplete
    - ask: Does verl's own dataset class read it?
      when: not otherwise(cfg.data.custom_cls.path, None) and not (job.case.log and job.log.step_reached)
log:
  severity: error
  title: A data path was left at verl's default, under ~/data/rlhf
  explanation: data.train_files and data.val_files must both be set. verl loads a validation set even where it never validates.
  signatures:
    - {text: "FileNotFoundError: ", pattern: '/data/rlhf/gsm8k/(?:train|test)\.parquet'}
    - {text: "TypeError: 'NoneType' object is not subscriptable"}
  steps:
    - ask: Was such a path being opened?
      when: hit.standing == 'root' and ('/rlhf/' in hit.text or crash.raised_in(job, 'copy_local_path_from_hdfs'))
follows: [command-cut-short, arguments-dropped, unset-variable]
fixes:
  - title: Train without validation, and let the training file stand in
    safety: changes-training
    tradeoff: No validation score is logged.
    when: fired('config') and unset == ['data.val_files']
    set: {cfg.data.val_files: cfg.data.train_files, cfg.trainer.test_freq: -1, cfg.trainer.val_before_train: false}
  - {title: "Set {words.listed(otherwise(unset, None) or ['data.train_files', 'data.val_files'])}", safety: manual}
sources: ["https://github.com/verl-project/verl/issues/1676", "https://github.com/verl-project/verl/blob/v0.8.0/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: warning, framework: verl, remove: [data.val_files], changes: {data.val_files: data/train.parquet}}
  - {fires: note, framework: verl, remove: [data.train_files, data.val_files]}
  - {fires: error, framework: verl, set: {data.val_files: null}}
  - {fires: false, framework: verl}
