id: config-field-frozen
summary: Code writes to a field of verl's config that is frozen
frameworks: {verl: ">=0.5"}
title: The code sets {hit.name} on a config whose fields are frozen
explanation: >-
  From verl 0.5 the workers' configs are dataclasses, and only the fields in _mutable_fields may change. A recipe or
  patch that was written for the older dictionaries fails this way.
log:
  severity: error
  signatures:
    - {text: is frozen and cannot be modified, pattern: "Field '(?P<name>\\w+)'"}
fixes:
  - title: Set {hit.name} on the command line, or add it to the class's _mutable_fields
    safety: manual
    steps: ["If verl's own code raised it, upgrade: the recipe and the package are from different commits."]
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/base_config.py"]
examples:
  - {fires: error, framework: verl, log: "dataclasses.FrozenInstanceError: Field 'n' is frozen and cannot be modified\n"}
  - {fires: false, framework: verl, log: "The vision tower is frozen\n"}
