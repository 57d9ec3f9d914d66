id: engine-model-differs
summary: AReaL's rollout servers or reference start from another model than the actor
frameworks: {areal: ""}
let:
  mine: actor.model
  theirs: role.model
each: {role: "[role for role in [rollout, ref] if actor.present and role.present and role.model_path != actor.model_path]"}
title: "{key(role.model_path)} names another model than actor.path"
explanation: >-
  {"The servers generate the first batches with it, and then get the actor's weights, whose shapes do not fit."
  if role.name == 'rollout' else "The reference scores the actor's token ids, which mean other words to it."}
priority: 4
config:
  severity: warning
  steps:
    - ask: Does it differ in what the two must share?
      when: >-
        (theirs.hidden, theirs.layers) != (mine.hidden, mine.layers) if role.name == 'rollout'
        else abs(theirs.vocab - mine.vocab) > 0.01 * mine.vocab
fixes:
  - {title: Follow actor.path, safety: changes-training, set: {"cfg[key(role.model_path)]": "'${actor.path}'"}}
sources: ["https://github.com/areal-project/AReaL/blob/main/examples/math/gsm8k_grpo.yaml"]
examples:
  - {fires: warning, framework: areal, set: {sglang.model_path: Qwen/Qwen2.5-1.5B-Instruct}}
  - {fires: false, framework: areal, set: {sglang.model_path: /models/Qwen2.5-7B-Instruct}}
