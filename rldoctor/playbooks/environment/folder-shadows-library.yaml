id: folder-shadows-library
summary: A folder of the project is imported in place of the installed library of the same name
title: "The project's own {hit.name} folder shadows the installed {hit.name} library"
explanation: >-
  Python imported it from {hit.folder}, which is on the import path ahead of the installed packages. The usual cause is
  a Ray working_dir or PYTHONPATH that names the package, such as OpenRLHF/openrlhf, in place of the folder above it.
keys: "['working_dir', 'PYTHONPATH']"
priority: 3
supersedes: [library-name-missing]
log:
  severity: error
  signatures:
    - text: cannot import name
      pattern: "'(?P<name>datasets|transformers|tokenizers|ray|wandb)'[^/]*\\((?P<folder>/[^()]*)/\\w+/__init__\\.py\\)"
  steps:
    - ask: Is it why the job failed, and does the module lie outside the installed packages?
      when: crash.may_explain(job, hit) and not hit.folder.endswith(('-packages', '/src', '/python', '.egg'))
fixes:
  - title: Point working_dir and PYTHONPATH at the repository's root
    safety: manual
    steps: ["Launch from there too. If the folder is your own, rename it."]
sources: ["https://github.com/OpenRLHF/OpenRLHF/issues/398", "https://github.com/OpenRLHF/OpenRLHF/issues/603"]
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/openrlhf/utils/utils.py", line 4, in <module>
      ImportError: cannot import name 'Dataset' from 'datasets' (/tmp/ray/session_1/runtime_resources/working_dir_files/_ray_pkg_a/datasets/__init__.py)
  - fires: false
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/openrlhf/utils/utils.py", line 4, in <module>
      ImportError: cannot import name 'load_metric' from 'datasets' (/venv/site-packages/datasets/__init__.py)
