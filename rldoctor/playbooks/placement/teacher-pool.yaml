id: teacher-pool
summary: The distillation teacher's replicas do not fill its pool
frameworks: {verl: ">=0.8"}
let:
  run: verl.setup(job)
  teacher: distillation.teachers(job)[0]
  several: not teacher.section.endswith('.teacher_model')
  wanted: distillation.gpus_wanted(job)
  pool: run.gpus('distillation')
title: >-
  {f"The teachers' replicas add up to {wanted} GPUs, and their pool has {pool}" if several
  else f"The teacher's replicas of {teacher.replica_gpus} GPUs do not fill its pool of {pool}"}
explanation: >-
  The pool is distillation.nnodes times distillation.n_gpus_per_node, and verl stops unless the replicas fill it exactly.
  A single teacher gets as many as it holds; each of several needs its own num_replicas.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Do the replicas and the pool differ in size?
      when: run.has_teachers and pool > 0 and wanted != pool
log:
  severity: error
  title: The teachers' replicas do not fill their pool
  signatures:
    - {text: the distillation resource pool size}
fixes:
  - title: "Use tensor parallel size {size} for the teacher"
    safety: safe
    when: not several
    choose: {size: "arithmetic.divisors_near(pool, cfg[teacher.section + '.inference.tensor_model_parallel_size'])"}
    set: {cfg.distillation.teacher_models.teacher_model.inference.tensor_model_parallel_size: size}
  - title: Fill the pool with replicas
    safety: safe
    when: several and distillation.replicas_that_fill(job)
    changes: distillation.replicas_that_fill(job)
  - title: "Give the pool {wanted} GPUs"
    safety: safe
    when: several and 0 < wanted < pool
    set:
      cfg.distillation.n_gpus_per_node: min(wanted, cfg.distillation.n_gpus_per_node)
      cfg.distillation.nnodes: wanted // min(wanted, cfg.distillation.n_gpus_per_node)
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/distillation.py"
examples:
  - {fires: error, framework: verl, set: {distillation.enabled: true, distillation.nnodes: 1, distillation.n_gpus_per_node: 3}}
  - {fires: false, framework: verl, set: {distillation.enabled: true, distillation.nnodes: 1, distillation.n_gpus_per_node: 4}}
  - fires: error
    framework: verl
    set: &two
      distillation.enabled: true
      distillation.nnodes: 1
      distillation.teacher_models.math.num_replicas: 1
      distillation.teacher_models.code.num_replicas: 1
    changes: {distillation.teacher_models.math.num_replicas: 2, distillation.teacher_models.code.num_replicas: 2}
  - {fires: false, framework: verl, set: {<<: *two, distillation.n_gpus_per_node: 4}}
