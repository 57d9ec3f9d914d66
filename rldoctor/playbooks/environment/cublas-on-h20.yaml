id: cublas-on-h20
summary: An old cuBLAS crashes with a floating point exception on H20 cards
let:
  silent: "'SYSTEM_ERROR' in hit.text"
title: >-
  {'On H20 GPUs, the cuBLAS that this verl installs can kill a worker with a floating point exception' if not fired('log')
  else 'A worker died while generating on an H20, probably of a known floating point exception (SIGFPE) in cuBLAS' if silent
  else 'A worker died of a floating point exception (SIGFPE), a known cuBLAS bug on H20 GPUs'}
explanation: >-
  The cuBLAS that comes with torch for CUDA 12.1 divides by zero in some bf16 and fp16 matrix products on the H20.
  Ray's message suggests a lack of memory, which is not the cause.
priority: 3
config:
  severity: note
  steps:
    - ask: Can it only be a verl from the time of vLLM 0.6.3, which needs torch 2.4?
      when: job.runs('verl', '<0.3') and satisfies(job.choice.candidates[-1], '<0.3') and knobs.unmeasured(job)
    - ask: Is the card an H20?
      when: support.is_h20(hardware.gpu_name)
log:
  severity: error
  signatures:
    - text: '*** SIGFPE received'
    - text: 'Fatal Python error: Floating point exception'
    - text: Floating point exception (core dumped)
    - text: Caught signal 8
    - text: "Worker exit type: SYSTEM_ERROR"
  steps:
    - ask: May the card be an H20?
      when: otherwise(support.is_h20(hardware.gpu_name), not silent)
    - ask: If no signal is named, did a worker of such an old verl vanish in its first rollout?
      when: >-
        not silent or (hit.standing == 'root' and crash.root(job).weight in ('symptom', 'wrapper') and hit.phase == 'rollout'
        and not job.log.steps and support.bundles_old_vllm(job))
fixes:
  - title: Upgrade cuBLAS
    safety: manual
    steps:
      - >-
        pip install nvidia-cublas-cu12==12.4.5.8 on every node, or use a torch version built for CUDA 12.4 or later.
sources:
  - https://github.com/rllm-org/rllm/issues/8
  - https://github.com/PeterGriffinJin/Search-R1/issues/134
  - https://github.com/InternLM/lmdeploy/issues/3343
examples:
  - fires: error
    framework: verl
    log: |
      (WorkerDict pid=14361) *** SIGFPE received at time=1751967829 on cpu 14 ***
      (WorkerDict pid=14361) Fatal Python error: Floating point exception
  - fires: false
    framework: verl
    options: {gpu: A100-80GB}
    log: |
      (WorkerDict pid=14361) *** SIGFPE received at time=1751967829 on cpu 14 ***
  - {fires: note, framework: verl, version: "0.2", options: {gpu: H20-96GB}}
  - {fires: false, framework: verl, version: 0.4.1, options: {gpu: H20-96GB}}
  - fires: error
    framework: verl
    version: "0.2"
    options: {gpu: H20-96GB}
    log: &vanished |
      Traceback (most recent call last):
      ray.exceptions.RayTaskError(ActorDiedError): ray::main_task() (pid=7, ip=192.0.2.1)
        File "/w/verl/trainer/ppo/ray_trainer.py", line 1, in fit
          gen_batch_output = self.actor_rollout_wg.generate_sequences(gen_batch)
      ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.
      The actor is dead because its worker process has died. Worker exit type: SYSTEM_ERROR
  - {fires: false, framework: verl, version: "0.2", log: *vanished}
