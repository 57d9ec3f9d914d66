id: npu-version-unreadable
summary: verl cannot read the Ascend driver's or CANN's version, which decides how weights are sent
frameworks: {verl: ">=0.7"}
let:
  tool: "'npu-smi' in hit.text"
title: "verl cannot read the version of {'the Ascend driver from npu-smi' if tool else 'CANN'}"
explanation: >-
  {'It asks npu-smi for card 1, which a container that was given other cards does not have.' if tool else
  'It looks for the install information of the toolkit, which is not where it expects.'} The versions decide whether
  weights reach vLLM through IPC.
keys: "['ASCEND_VISIBLE_DEVICES' if tool else 'ASCEND_HOME_PATH']"
priority: 2
log:
  severity: error
  signatures:
    - {text: Failed to execute npu-smi command}
    - {text: Could not find Software Version in npu-smi output}
    - {text: CANN toolkit path does not exist}
    - {text: CANN toolkit info file does not exist}
    - {text: "Command '['npu-smi', 'info', '-t', 'board'"}
fixes:
  - title: Let verl ask a card that is there
    safety: manual
    when: tool
    steps: ["From verl 0.8, list the container's cards in ASCEND_VISIBLE_DEVICES. Before, upgrade, or give the container card 1."]
  - {title: "Point ASCEND_HOME_PATH at the toolkit, as its set_env.sh does, before Ray starts", safety: manual, when: not tool}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/device.py"]
examples:
  - {fires: error, framework: verl, log: "RuntimeError: Failed to execute npu-smi command: returned non-zero exit status 215.\n"}
  - {fires: error, framework: verl, log: "RuntimeError: Error checking IPC support: CANN toolkit path does not exist: /opt/cann\n"}
  - {fires: false, framework: verl, log: "+ npu-smi info\n"}
