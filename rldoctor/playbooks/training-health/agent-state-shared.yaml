id: agent-state-shared
summary: OpenRLHF 0.9.1 runs all episodes of an engine on one agent instance
frameworks: {openrlhf: "==0.9.1"}
title: All concurrent episodes of an engine share one AgentInstance
explanation: >-
  Whatever the agent keeps in self, such as its step count or environment, is overwritten by the other episodes. They end
  at the wrong turn or get each other's rewards. Other releases make an instance for each episode.
keys: "['agent_func_path']"
priority: 1
config:
  severity: warning
  steps:
    - ask: Is the release known to be one of a few?
      when: len(job.choice.candidates) <= 8
    - ask: Is an agent used, in a release without the fix?
      when: cfg.agent_func_path and '.post' not in str(job.choice.label)
fixes:
  - {title: Use OpenRLHF 0.9.1.post1 or later, safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/07d03ad8"]
examples:
  - {fires: warning, framework: openrlhf, base: flat, version: 0.9.1, remove: [bf16], set: {agent_func_path: agent.py}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.9.2, remove: [bf16], set: {agent_func_path: agent.py}}
