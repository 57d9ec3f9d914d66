id: scorer-vocabulary
summary: The reward model or critic has another tokenizer than the actor
frameworks: {openrlhf: "", verl: "<0.7"}
let:
  flags: openrlhf.flags(job)
  retokenizes: job.runs('verl') and cfg.reward_model.model.input_tokenizer is not None
  scorers: >-
    [role for role in ([critic] if retokenizes else [reward, critic])
    if role.present and (job.runs('openrlhf') or given(key(role.model_path)))]
  # Sizes of one family pad the same vocabulary a little differently.
  foreign: "[role for role in scorers if abs(role.model.vocab - actor.model.vocab) > 0.01 * actor.model.vocab]"
title: "The {foreign[0]}'s vocabulary of {foreign[0].model.vocab} tokens is not the actor's {actor.model.vocab}"
explanation: >-
  The actor's token ids go to the reward model and the critic as they are. With another tokenizer they mean other
  words, and an id past the smaller embedding table trips a CUDA assertion.
keys: >-
  [key(role.model_path) for role in foreign + [actor]] if job.runs('verl')
  else [flags.key('reward.model_name_or_path'), flags.key('critic.model_name_or_path'), flags.key('actor.model_name_or_path')]
priority: 2
supersedes: [token-outside-vocabulary]
config:
  severity: "'error' if any([role.model.vocab < actor.model.vocab and not role.model.by_name for role in foreign]) else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is a scoring model of another family than the actor?
      when: foreign
log:
  severity: error
  title: A token id was outside the embedding table of the reward model or critic, whose tokenizer must be the actor's
  signatures:
    - {text: "srcIndex < srcSelectDimSize"}
    - {text: device-side assert triggered}
  steps:
    - ask: Does a scoring model have another vocabulary, or did one report the assertion?
      when: >-
        otherwise(foreign, False) or ('srcIndex' in hit.text
        and job.runs('openrlhf') and any([name in (hit.line.process or '') for name in ['Critic', 'Reward']]))
fixes:
  - title: Decode the responses, and tokenize them again for the reward model
    safety: changes-training
    when: job.runs('verl') and reward in foreign
    set: {cfg.reward_model.model.input_tokenizer: actor.model_path, cfg.data.return_raw_chat: true}
  - title: Start the critic from the actor's model
    safety: changes-training
    when: job.runs('verl') and critic in foreign
    set: {critic.model_path: actor.model_path}
  - title: Score with a model of the actor's family, or through a server
    safety: manual
    when: job.runs('openrlhf')
    steps:
      - Give {flags.spelt('reward.model_name_or_path')} and {flags.spelt('critic.model_name_or_path')} models that share the actor's tokenizer.
      - Or serve the reward model with openrlhf.cli.serve_rm and pass {flags.spelt('reward.remote_url')}, which sends text.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py
  - https://github.com/OpenRLHF/OpenRLHF/issues/159
  - https://github.com/OpenRLHF/OpenRLHF/issues/681
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ppo_utils/experience_maker.py
examples:
  - {fires: true, framework: openrlhf, base: ppo, version: "0.6.4", set: {reward_pretrain: meta-llama/Llama-3.1-8B-Instruct}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {reward_pretrain: Qwen/Qwen2.5-0.5B-Instruct}}
  - fires: error
    framework: openrlhf
    base: none
    log: |
      (CriticModelRayActor pid=15) Indexing.cu:1146: indexSelectLargeIndex: Assertion `srcIndex < srcSelectDimSize` failed.
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: device-side assert triggered
  - {fires: true, framework: verl, base: ppo, version: 0.4.1, set: {critic.model.path: meta-llama/Llama-3.1-8B-Instruct}}
  - fires: true
    framework: verl
    version: 0.4.1
    set: {reward_model.enable: true, reward_model.model.path: meta-llama/Llama-3.1-8B-Instruct, reward_model.micro_batch_size_per_gpu: 4, reward_model.model.input_tokenizer: null}
  - {fires: false, framework: verl, version: 0.4.1, set: {reward_model.enable: true, reward_model.model.path: meta-llama/Llama-3.1-8B-Instruct}}
