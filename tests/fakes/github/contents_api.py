"""A repository's files and git trees, with ETags."""

import base64
import hashlib

from flask import g, jsonify, request

from tests.fakes.github.refusals import REPO, refuse


def bytes_of(content):
    return content if isinstance(content, bytes) else content.encode()


def blob_sha(content):
    return hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest()


def _below(folder):
    prefix = f"{folder}/".lstrip("/")
    files = sorted(g.repository.files.items())
    return {path.removeprefix(prefix): bytes_of(content) for path, content in files if path.startswith(prefix)}


def _tree_sha(folder):
    """A folder's hash follows everything below it."""
    return hashlib.sha1(repr(_below(folder)).encode()).hexdigest()


def _entry(path):
    files = g.repository.files
    content = bytes_of(files.get(path, ""))
    return {
        "type": "file" if path in files else "dir",
        "name": path.rpartition("/")[2],
        "path": path,
        "sha": blob_sha(content) if path in files else _tree_sha(path),
        "size": len(content),
        "url": request.base_url,
        **dict.fromkeys(("git_url", "html_url", "download_url")),
        "_links": {"self": request.base_url, "git": None, "html": None},
    }


def _conditional(data):
    answer = jsonify(data)
    answer.add_etag()
    return answer.make_conditional(request)


def _check_permission():
    if "contents" not in g.permissions:
        refuse(403, "Resource not accessible by integration")


def add_contents_routes(api, github):
    @api.get(f"{REPO}/contents/<anything:path>")
    def contents(path):
        _check_permission()
        if path in g.repository.files:
            content = base64.encodebytes(bytes_of(g.repository.files[path])).decode()
            return _entry(path) | {"encoding": "base64", "content": content}
        children = sorted({f"{path}/{name.partition('/')[0]}".lstrip("/") for name in _below(path)})
        return _conditional([_entry(child) for child in children] or refuse(404, "Not Found"))

    @api.get(f"{REPO}/git/trees/<sha>")
    def tree(sha):
        """It lists only the files, and only recursively."""
        _check_permission()
        if not g.repository.files:
            refuse(409, "Git Repository is empty.")
        folders = {"/".join(path.split("/")[:depth]) for path in g.repository.files for depth in (1, 2)}
        folders -= set(g.repository.files)
        folder = "" if sha == "HEAD" else next((each for each in folders if _tree_sha(each) == sha), None)
        largest = github.limits.tree_size
        if folder is None or largest is None or "recursive" not in request.args:
            refuse(404, "Not Found")
        blobs = [
            {"path": path, "mode": "100644", "type": "blob", "sha": blob_sha(content), "size": len(content)}
            for path, content in _below(folder).items()
        ]
        return _conditional({"sha": _tree_sha(folder), "truncated": len(blobs) > largest, "tree": blobs[:largest]})
