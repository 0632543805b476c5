import json

from zztpp.cli import main


def test_the_difficulty_holds_for_later_runs_and_a_bad_one_is_refused(tmp_path, capsys):
    world = str(tmp_path / "w")

    def run(*options):
        status = main(["fortress", "run", world, "--ticks", "1", *options])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)["difficulty"]

    main(["fortress", "new", world, "--seed", "1", "--size", "33", "--years", "20"])
    capsys.readouterr()
    assert "'easy' is not a difficulty (peaceful, normal, harsh)" in run("--difficulty", "easy")
    assert [run(), run("--difficulty", "Harsh"), run()] == ["normal", "harsh", "harsh"]
