id: tool-parser-not-found
summary: SGLang has no tool call parser for the model's tokenizer
frameworks: {verl: ""}
title: No tool call parser of SGLang fits the model's tokenizer
explanation: >-
  verl picks the parser whose start and end markers are tokens of the vocabulary. A model that was not trained for
  tool calls has none. With SGLang 0.4.6.post5 the markers gained line breaks, so before verl 0.4.1 even Qwen fails.
keys: "['actor_rollout_ref.model.path', 'actor_rollout_ref.rollout.multi_turn.tool_config_path']"
log:
  severity: error
  signatures:
    - {text: No tool call parser found for}
fixes:
  - title: Upgrade to verl 0.4.1 or later, or install SGLang 0.4.6.post4
    safety: manual
    when: otherwise(job.runs('verl', '<0.4.1'), True)
  - {title: "Use a model whose tokenizer has tool call tokens, such as Qwen2.5-Instruct", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/6d8b2fe37"]
examples:
  - {fires: error, framework: verl, version: 0.4.0, log: "ValueError: No tool call parser found for tokenizer Qwen2TokenizerFast\n"}
  - {fires: false, framework: verl, log: "Initialize tools from configuration\n"}
