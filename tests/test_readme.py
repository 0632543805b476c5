import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")


def commands(language):
    return [block.splitlines() for block in re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)]


def test_ci_runs_the_commands_that_the_readme_gives_for_the_tests():
    (install, *_), testing = commands("sh")
    assert "\n".join([install, *testing]) in (ROOT / ".ci" / "run").read_text("utf-8")


def test_the_windows_commands_are_the_same_in_words_that_cmd_and_powershell_5_both_take():
    for posix, windows in zip(commands("sh"), commands("bat"), strict=True):
        assert windows == [
            line.replace("python3", "py").replace(".venv/bin/", ".\\.venv\\Scripts\\") for line in posix
        ]
        # PowerShell 5.1 has no && or ||, and cmd passes single quotes and semicolons on to the program.
        assert not re.search(r"[&|;']", "".join(windows))
