id: release-predates-card
summary: The torch and vLLM versions that the release declares do not run on this card
frameworks: {verl: '<0.5', openrlhf: '<0.8.4'}
let:
  blackwell: support.capability(job) >= 10
title: >-
  {'The vLLM and torch versions that this release declares have no kernels for Blackwell cards' if blackwell else
  'The cuBLAS that comes with this release crashes on H20 cards with a floating point exception'}
explanation: >-
  {'These cards need builds for CUDA 12.8 or later.' if blackwell else 'vLLM 0.6.3 holds torch at 2.4, whose cuBLAS for
  CUDA 12.1 divides by zero in some matrix products on that card.'} An environment with newer versions is not affected.
priority: -4
config:
  severity: note
  steps:
    - ask: Is the release stated, and no newer vLLM seen?
      when: job.choice.stated and otherwise(satisfies(job.package('vllm'), '<0.9'), True)
    - ask: Is the card one that its versions fail on?
      when: blackwell or (job.runs('verl', '<0.3') and support.is_h20(hardware.gpu_name))
fixes:
  - title: "{'Install torch 2.7 or later for cu128, and an engine built on it' if blackwell else 'Install nvidia-cublas-cu12 12.4.5.8'}"
    safety: manual
sources:
  - https://github.com/vllm-project/vllm/issues/16901
  - https://github.com/PeterGriffinJin/Search-R1/issues/134
examples:
  - {fires: note, framework: verl, version: '0.3', options: {gpu: B200}}
  - {fires: note, framework: verl, version: '0.2', options: {gpu: H20}}
  - {fires: false, framework: verl, version: '0.2', options: {gpu: H200}}
  - {fires: false, framework: verl, version: '0.6', options: {gpu: B200}}
