id: images-not-serialised
summary: AReaL's controller cannot send images or a processor to its workers
frameworks: {areal: "<1.0.3"}
title: Before AReaL 1.0.3, the controller cannot send images or a processor to its workers
explanation: The controller sends each task to its workers as JSON, and has no form for PIL images or processors.
keys: "['scheduler.type']"
log:
  severity: error
  signatures:
    - {text: is not JSON serializable, pattern: 'type \w*(?:Image|ImageFile|Processor) is'}
fixes:
  - {title: "Use AReaL 1.0.3 or later, or start the job through an SPMD launcher", safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/0a54cfa93"]
examples:
  - {fires: error, framework: areal, base: none, version: 1.0.2, log: "TypeError: Object of type JpegImageFile is not JSON serializable\n"}
  - {fires: false, framework: areal, base: none, version: 1.0.2, log: "TypeError: Object of type set is not JSON serializable\n"}
