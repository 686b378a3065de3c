import pytest

from tracehound.attachments.links import attachments_in

FILES = "https://github.com/user-attachments/files/17"
ASSET = "https://github.com/user-attachments/assets/0f3c2b1a-7d52-4c1e-9a66-2f0e8b1d4c55"
OLDER_FILE = "https://github.com/acme/widget/files/9/run.LOG.gz"
OLDER_ASSET = "https://github.com/acme/widget/assets/31/0f3c2b1a-7d52"
OLDEST_IMAGE = "https://user-images.githubusercontent.com/31/2264-0f3c2b1a.png"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (f"[train.log]({FILES}/train.log)", [(f"{FILES}/train.log", "train.log", "file")]),
        (f"It is in {FILES}/my%20run.txt.", [(f"{FILES}/my%20run.txt", "my run.txt", "file")]),
        (f"[log]({OLDER_FILE}) and again {OLDER_FILE}", [(OLDER_FILE, "run.LOG.gz", "file")]),
        (f"![the terminal]({ASSET})", [(ASSET, "the terminal", "image")]),
        (f'<img width="90"\n alt="A &amp; B" src="{ASSET}" />', [(ASSET, "A & B", "image")]),
        (f"<img src={OLDER_ASSET}>", [(OLDER_ASSET, "image", "image")]),
        (f"![]({OLDEST_IMAGE})", [(OLDEST_IMAGE, "image", "image")]),
        (f"A video:\n\n{ASSET}\n", []),
        (f"[weights]({FILES}/model.safetensors)", []),
        (f"<!-- For example: ![shot]({ASSET}) -->", []),
        ("![logo](https://github.com/acme/widget/blob/main/assets/logo.png)", []),
        ("![logo](https://example.org/acme/widget/assets/logo.svg)", []),
        ("[log](https://example.org/train.log)", []),
    ],
)
def test_finding_attachments(text, found):
    assert [(each.url, each.name, each.kind) for each in attachments_in(text)] == found


def test_a_post_full_of_links_gives_a_short_list():
    assert len(attachments_in(" ".join(f"{FILES}/{number}.log" for number in range(1000)))) == 20
