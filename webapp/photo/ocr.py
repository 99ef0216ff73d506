"""Finds and reads text with rapidocr's two models."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import rapidocr

from webapp.errors import InputError
from webapp.photo.lines import Box, Line, Read
from webapp.photo.picture import Picture, cut, shrink, stretch

LINE_HEIGHT = 48
# The detector works in blocks of this many pixels.
BLOCK = 32


@cache
def _engine() -> rapidocr.RapidOCR:
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            # Given no path, rapidocr downloads a model that it finds missing or changed.
            "Det.model_path": _model("det"),
            "Rec.model_path": _model("rec"),
            # Pictures arrive at the size at which they are to be searched.
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_side_len": BLOCK,
            # The default pads every word to a sentence's width, which doubles the time.
            "Rec.rec_img_shape": [3, LINE_HEIGHT, 2 * LINE_HEIGHT],
        }
    )


def _model(task: str) -> str:
    found = sorted((Path(rapidocr.__file__).parent / "models").glob(f"*_{task}_*.onnx"))
    if not found:
        raise InputError("The photo extra has lost its models. Install it again.")
    return str(found[-1])


def find_boxes(picture: Picture, side: int) -> list[Box]:
    """Where there is text, searching at `side` pixels a side. Each box runs along its length."""
    scale = side / max(picture.shape)
    small = shrink(picture, scale)
    if min(small.shape[:2]) < BLOCK:
        return []
    found = getattr(_engine()(small, use_det=True, use_cls=False, use_rec=False), "boxes", None)
    boxes = []
    for outline in () if found is None else found:
        a, b, c, d = (complex(x, y) / scale for x, y in outline)
        across, down = (b - a + c - d) / 2, (d - a + c - b) / 2
        long, short = sorted((across, down), key=abs, reverse=True)
        boxes.append(Box((a + b + c + d) / 4, long / abs(long), abs(long), abs(short)))
    return boxes


def read_lines(picture: Picture, boxes: Sequence[Box]) -> list[Line]:
    if not boxes:
        return []
    pieces = [
        cut(picture, box.corners, round(LINE_HEIGHT * box.length / box.height), LINE_HEIGHT)
        for box in boxes
    ]
    clear = [stretch(piece) for piece in pieces]
    result = _engine().recognize_txt([*clear, *(np.rot90(piece, 2) for piece in clear)])
    reads = [
        Read(text.strip(), score)
        for text, score in zip(result.txts or (), result.scores, strict=True)
    ]
    return [
        Line(
            box,
            reads[index],
            reads[index + len(boxes)],
            float(pieces[index].std(axis=(0, 1)).mean()),
        )
        for index, box in enumerate(boxes)
    ]
