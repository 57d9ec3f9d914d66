id: entry-module-missing
summary: python -m does not find the entry of verl, EasyR1 or a recipe
let:
  is_recipe: hit.name.startswith('recipe')
title: Python does not find the entry module {hit.name}
explanation: >-
  {"Recipes are not part of the installed package, so they run only from the repository root. From verl 0.7.1 the folder is a git submodule, and the async trainers are under verl.experimental." if is_recipe
  else "EasyR1 and verl both install a package named verl. EasyR1's entry is verl.trainer.main and verl's is verl.trainer.main_ppo, so the other one is probably being imported."}
priority: 4
log:
  severity: error
  signatures:
    - {text: ": No module named verl.trainer", pattern: 'named (?P<name>verl\.trainer\.main(?:_ppo)?)$'}
    - {text: ": No module named recipe", pattern: 'named (?P<name>recipe[\w.]*)$'}
    - {text: "Error while finding module specification for 'recipe", pattern: "for '(?P<name>[\\w.]+)' .*named 'recipe"}
fixes:
  - title: Launch from the repository root, with the recipes checked out
    safety: manual
    when: is_recipe
    steps: ["Run git submodule update --init recipe there. With ray job submit, make that folder the --working-dir."]
  - title: Give each framework an environment of its own
    safety: manual
    when: not is_recipe
    steps: ["python -c 'import verl; print(verl.__file__)' shows which is found. Run pip uninstall verl, then pip install -e . in the right checkout."]
sources:
  - "https://github.com/hiyouga/EasyR1/blob/v0.3.2/verl/trainer/main.py"
  - "https://github.com/verl-project/verl/tree/v0.7.1"
examples:
  - {fires: error, framework: easyr1, log: "/usr/bin/python3: No module named verl.trainer.main\n"}
  - fires: error
    framework: verl
    log: "/usr/bin/python3: Error while finding module specification for 'recipe.dapo.main_dapo' (ModuleNotFoundError: No module named 'recipe.dapo')\n"
  - {fires: false, framework: verl, log: "/usr/bin/python3: No module named pip\n"}
