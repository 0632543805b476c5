import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from zztpp.cli import main
from zztpp.storage.fortress.reading import load_raws


@pytest.fixture
def fortress(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(["fortress", *line.split()]) == status
        out, err = capsys.readouterr()
        return err if status else out

    run("new w --seed 1 --size 33 --years 40")
    return run


def test_map_and_legends(fortress):
    fortress("map w --png m.png --npz m.npz")
    arrays = np.load("m.npz")
    names = (
        "elevation temperature rainfall drainage vegetation "
        "savagery alignment salinity biome region river_flow"
    )
    assert {arrays[name].shape for name in names.split()} == {(33, 33)} and arrays["biome_names"][
        0
    ] == "ocean"
    assert Image.open("m.png").width > 1000
    legends = json.loads(fortress("legends w --json"))
    assert legends["year"] == 41 and legends["sites"][0]["name"] in legends["events"][0]["text"]
    assert legends["figures"][0]["name"] in fortress("legends w")
    assert legends["figures"][0]["native_name"] in fortress("legends w --native")


def test_two_runs_make_one_and_an_exported_world_goes_on_the_same(fortress):
    fortress("export w -o copy")
    first = json.loads(fortress("run w --orders starter --ticks 1500"))
    fortress("export w -o passed")
    fortress("import passed next --overseer somebody")
    whole = json.loads(fortress("run copy --orders starter --ticks 3000"))
    second = json.loads(fortress("run next --orders starter --ticks 1500"))
    assert all(0 < run.pop("idle_share") < 0.15 for run in (first, second, whole))  # It is of one run.
    assert whole == second
    assert (first["tick"], whole["tick"], whole["dwarves"]) == (1500, 3000, 7) and whole["produced"]
    assert "Overseer somebody" in fortress("scores next")


def test_abandoning_sharing_the_ruin_and_exporting_it_for_zzt(fortress):
    fortress("export w -o park")
    assert "no fortress" in fortress("run w --abandon", 2) and "no ruin" in fortress(
        "export-zzt w -o R.ZZT", 2
    )
    assert json.loads(fortress("run w --orders starter --ticks 3000 --abandon"))["fate"] == "Abandoned."
    fortress("export w --site -o ruin")
    fortress("import ruin park")
    assert "overlaps" in fortress("import ruin park", 2)
    assert "Left out: nothing" in fortress("export-zzt park -o R.ZZT") and main(["check", "R.ZZT"]) == 0


def test_a_sandbox_is_printed_in_its_own_form(fortress, tmp_path):
    (tmp_path / "s").write_bytes(b"\xef\xbb\xbf7#\r\n\r\n..  \r\n\r\n")
    assert fortress("sandbox s --ticks 0") == "7#\n\n..\n"
    assert fortress("sandbox s --ticks 50") in (".#\n\n43\n", ".#\n\n34\n")


def test_the_copied_data_files_load_back_as_they_were(fortress, tmp_path):
    fortress("data mod")
    assert load_raws(tmp_path / "mod") == load_raws(None)


def test_an_accent_that_is_stored_apart_from_its_letter_is_read(tmp_path):
    (tmp_path / "programs.toml").write_text('[cook]\nabout = "Cre\u0302pes"\ntext = "#end"', "utf-8")
    assert load_raws(tmp_path).programs["cook"].about == "Crêpes"


def test_changed_data_makes_the_world_and_a_mistake_names_its_file(fortress, tmp_path):
    fortress("data mod")
    creatures = tmp_path / "mod/creatures.toml"
    creatures.write_text(creatures.read_text().replace("[elf]", "[sprite]"))
    fortress("new m --size 17 --years 1 --data mod")
    assert "sprite" in fortress("legends m")
    creatures.write_text(creatures.read_text().replace("size = 55", "size = -1"))
    assert fortress("new n --data mod", 2).startswith("zztpp: mod/creatures.toml: [sprite]: ")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("new w", "w: it exists"),
        ("legends missing", "missing: No such file"),
        ("legends text", "text: not a fortress world"),
        ("run w --orders text", "text: line 1: 'hello' is not an order"),
        ("map w --png w", "w: it is being read"),
        ("export-zzt text -o w", "w: it is a fortress world"),
        ("export text -o w", "w: it is a fortress world"),
        ("import w text", "text: it exists"),
        ("sandbox text --ticks 1", "text: line 1: 'h'"),
    ],
)
def test_trouble_is_one_line_and_changes_nothing(fortress, tmp_path, line, told):
    (tmp_path / "text").write_text("hello")
    before = (tmp_path / "w").read_bytes()
    assert (
        fortress(line, 2).splitlines()[-1].startswith(f"zztpp: {told}")
        and (tmp_path / "w").read_bytes() == before
    )


def test_playing_zzt_imports_none_of_it():
    code = (
        "import sys, zztpp.cli.play, zztpp.cli.edit; "
        "sys.exit(any('fortress' in m or 'numba' in m for m in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_log_of_a_run_has_its_events_and_the_next_run_goes_on_from_there(fortress):
    fortress("run w --orders starter --ticks 1500 --log events")
    first = [json.loads(line) for line in Path("events").read_text().splitlines()]
    assert list(first[0]) == ["id", "tick", "kind", "level", "topic", "text", "who", "cause"]
    assert [event["id"] for event in first] == list(range(1, len(first) + 1))
    assert any(event["kind"] == "embarked" and event["tick"] == 0 and event["who"] for event in first)
    fortress("run w --orders starter --ticks 3000 --abandon --log events")
    second = [json.loads(line) for line in Path("events").read_text().splitlines()]
    assert second[0]["id"] == len(first) + 1 and all(1500 <= event["tick"] <= 4500 for event in second)


def test_a_log_that_cannot_be_written_is_refused_before_the_run(fortress):
    Path("notes").write_text("mine")
    before = Path("w").read_bytes()
    for log, why in (("notes", "a text file"), ("w", "being read"), ("no/folder", "No such file")):
        assert why in fortress(f"run w --ticks 10 --log {log}", 2)
    assert (Path("w").read_bytes(), Path("notes").read_text()) == (before, "mine")


def test_people_lists_everyone_before_and_after_the_fall(fortress):
    assert fortress("people w", status=2) == "zztpp: w: it has no fortress, standing or fallen\n"
    Path("o").write_text('embark blocks 1 depth 16\nnickname 2 "Big Al"\n')
    fortress("run w --orders o --ticks 10")
    people = json.loads(fortress("people w --json"))
    ids = [person["id"] for person in people]
    assert len(set(ids)) == 7 and "Big Al" in people[1]["name"]
    for person in people:
        assert list(person) == ["id", "name", "alive", "traits", "wish", "relations"]
        assert (
            person["alive"] is True and len(person["traits"]) in (2, 3) and person["wish"].startswith("to ")
        )
    relations = [relation for person in people for relation in person["relations"]]
    assert relations and all(list(one) == ["id", "kind"] and one["id"] in ids for one in relations)
    fortress("run w --abandon")
    assert json.loads(fortress("people w --json")) == people
    table = fortress("people w").splitlines()
    assert len(table) == 8 and " left " in table[1] and people[0]["wish"] in table[1]


def test_people_reads_a_fortress_of_the_release_without_the_compiled_kernels():
    world = Path(__file__).parents[2] / "fixtures" / "release-0.1" / "fortress.world"
    program = (
        "import sys; from zztpp.cli import main; main(sys.argv[1:]); "
        "from zztpp.fortress.site.map import pathfinding; assert not pathfinding.label_all.signatures"
    )
    command = [sys.executable, "-c", program, "fortress", "people", str(world), "--json"]
    people = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert all(person["traits"] for person in people) and {person["alive"] for person in people} == {
        True,
        False,
    }


def test_data_says_what_it_keeps_and_refuses_a_file_for_a_folder(tmp_path, capsys):
    tuning = tmp_path / "tuning.toml"
    tuning.write_text("settlers = 3")
    assert main(["fortress", "data", str(tmp_path)]) == 0
    assert "tuning.toml: it is there already, and is kept" in capsys.readouterr().err
    assert main(["fortress", "data", str(tuning)]) == 2
    assert "it is a file, not a folder" in capsys.readouterr().err
    assert tuning.read_text() == "settlers = 3"
