import hashlib
import json

import pytest

from minesweeper.export import MANIFEST, ExportError, read_site, write_site

from .support import contents

OLD = {"index.html": b"old", "app-1/code.js": b"one", "app-1/look.css": b"plain"}
NEW = {"index.html": b"new", "app-2/code.js": b"two"}


def put(path, content=b"mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def assert_refused(folder, watched, cause):
    before = contents(watched)
    with pytest.raises(ExportError, match=cause):
        write_site(NEW, folder)
    assert contents(watched) == before


def test_a_later_export_replaces_the_earlier_and_leaves_the_rest(tmp_path):
    mine = {"CNAME": b"mine", "blog/index.html": b"mine"}
    for name in mine:
        put(tmp_path / name)
    write_site(OLD, tmp_path)
    write_site(NEW, tmp_path)
    assert read_site(tmp_path) == NEW | mine
    assert not (tmp_path / "app-1").exists()


@pytest.mark.parametrize("name", ["app-1/notes.txt", "app-1/look.css"], ids=["added", "edited"])
def test_a_user_s_work_in_an_old_folder_is_kept(tmp_path, name):
    write_site(OLD, tmp_path)
    put(tmp_path / name)
    for _ in range(2):
        write_site(NEW, tmp_path)
        assert read_site(tmp_path) == NEW | {name: b"mine"}


@pytest.mark.parametrize("name", ["index.html", "index.html/inside", "app-2", "app-2/code.js"])
def test_anything_in_the_way_stops_the_whole_export(tmp_path, name):
    put(tmp_path / name)
    assert_refused(tmp_path, tmp_path, name.removesuffix("/inside"))


def test_an_edited_page_is_not_overwritten(tmp_path):
    write_site(OLD, tmp_path)
    put(tmp_path / "index.html")
    assert_refused(tmp_path, tmp_path, "index.html")


@pytest.mark.parametrize("target", ["file", "folder", "missing"])
@pytest.mark.parametrize("name", ["index.html", "app-2", MANIFEST])
def test_links_are_not_followed(tmp_path, name, target):
    put(tmp_path / "file", b"{}")
    (tmp_path / "folder").mkdir()
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / name).symlink_to(tmp_path / target)
    assert_refused(tmp_path / "site", tmp_path, name)


def test_a_hard_linked_backup_keeps_its_content(tmp_path):
    write_site(OLD, tmp_path / "site")
    (tmp_path / "backup").hardlink_to(tmp_path / "site" / "index.html")
    write_site(NEW, tmp_path / "site")
    assert (tmp_path / "backup").read_bytes() == b"old"


def test_the_list_of_own_files_reaches_nothing_outside_the_folder(tmp_path):
    outside = put(tmp_path / "outside")
    digest = hashlib.sha256(b"mine").hexdigest()
    listed = {"../outside": digest, str(outside): digest}
    put(tmp_path / "site" / MANIFEST, json.dumps(listed).encode())
    write_site(NEW, tmp_path / "site")
    assert outside.read_bytes() == b"mine"


@pytest.mark.parametrize("content", [b'{"index.html": "', b"7", b"[[1, 2]]", b"\xff"])
def test_a_damaged_list_is_reported(tmp_path, content):
    put(tmp_path / MANIFEST, content)
    assert_refused(tmp_path, tmp_path, "damaged")


def test_a_file_is_no_place_for_a_site(tmp_path):
    assert_refused(put(tmp_path / "notes"), tmp_path, "not a folder")
