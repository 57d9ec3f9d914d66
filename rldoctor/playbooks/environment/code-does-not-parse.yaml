id: code-does-not-parse
summary: A Python file has a syntax error
let:
  root: crash.root(job)
  installed: clues.library(job)
title: "The code is broken{crash.during(root.phase)}: {crash.headline(root)}"
explanation: >-
  It is in {crash.location(root)}. {'An installed package fails so when it was written for a newer Python.'
  if installed else 'That mostly follows an edit, a merge, or a commit between
  releases. Code that is newer than this Python fails alike.'}
priority: -2
log:
  severity: error
  signatures:
    - {text: "SyntaxError: "}
    - {text: "IndentationError: "}
    - {text: "TabError: "}
  steps:
    - ask: Did the job end on it, in a file?
      when: hit.standing == 'root' and root.fatal and any([frame.file.endswith('.py') for frame in root.frames[-1:]])
    - ask: Was Python reading that file, and not text that the code gave it?
      when: not crash.raised_in(job, 'eval(', 'exec(', 'compile(', 'parse(', '/ast.py')
fixes:
  - title: Repair that line, or go back to a release
    safety: manual
    when: not installed
    steps: ["git diff shows local edits, and python -m py_compile FILE checks a file without starting the job."]
  - title: Use the Python version that {installed} needs, or another version of it
    safety: manual
    when: bool(installed)
sources: ["https://docs.python.org/3/library/exceptions.html#SyntaxError"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/main.py", line 3, in <module>
          import worker
        File "/w/worker.py", line 12
          backend=backend,
      SyntaxError: keyword argument repeated: backend
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/main.py", line 3, in <module>
          value = eval(answer)
        File "<string>", line 1
          2 +
      SyntaxError: invalid syntax
