id: labels-not-passed
summary: OpenRLHF's reward function gets empty labels
frameworks: {openrlhf: ">=0.6"}
let:
  flags: openrlhf.flags(job)
title: "Without {flags.spelt('data.label_key')}, the reward function gets an empty label for every prompt"
explanation: A function that checks answers against the labels then finds them all wrong, and the reward stays flat.
keys: "[flags.key('data.label_key')]"
config:
  severity: note
  steps:
    - ask: Is the reward a Python function, with no column of labels?
      when: str(flags.get('reward.remote_url')).endswith('.py') and not flags.get('data.label_key')
fixes:
  - {title: "Set {flags.spelt('data.label_key')} to the column that holds the answers", safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.11/openrlhf/datasets/prompts_dataset.py"]
examples:
  - {fires: note, framework: openrlhf, version: "0.8.11", script: "python3 -m openrlhf.cli.train_ppo_ray --pretrain m --remote_rm_url math.py\n"}
  - {fires: false, framework: openrlhf, version: "0.8.11", script: "python3 -m openrlhf.cli.train_ppo_ray --pretrain m --remote_rm_url math.py --label_key answer\n"}
