import subprocess
import sys

import pytest
from PIL import ExifTags, Image

from tests.support.photos import WORDS, photograph, printed, saved
from webapp import photo
from webapp.views.queues import MAX_PHOTOS_WAITING


def test_a_phones_photo_becomes_cells(client):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 3
    stored = photograph(printed(WORDS, covered=[24]), seed=2).rotate(180)
    answer = client.post("/api/photos", data=saved(stored, exif=exif, quality=95)).json
    assert answer["columns"] == 5
    assert [cell["word"] for cell in answer["cells"]] == [*map(str.upper, WORDS[:24]), ""]
    assert answer["cells"][2] == {"word": "LIGHTHOUSE", "doubtful": False}


@pytest.mark.parametrize(
    ("size", "status", "message"),
    [
        (0, 400, "not a picture"),
        (photo.MAX_PHOTO_BYTES, 400, "not a picture"),
        (photo.MAX_PHOTO_BYTES + 1, 413, "over 30 MB"),
    ],
)
def test_refusals_leave_the_reader_free(client, size, status, message):
    for _ in range(MAX_PHOTOS_WAITING + 2):
        response = client.post("/api/photos", data=bytes(size))
        assert response.status_code == status
        assert message in response.json["error"]


def test_without_the_extra_the_answer_says_how_to_install_it(client, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    response = client.post("/api/photos", data=b"photo")
    assert response.status_code == 404
    assert 'pipx install --force ".[photo]"' in response.json["error"]


def test_the_view_and_the_command_import_none_of_the_extra():
    code = (
        "import sys, webapp.cli.photo, webapp.views.photo; assert webapp.photo.available();"
        "assert not {'rapidocr', 'onnxruntime', 'cv2'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
