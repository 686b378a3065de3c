"""Turns a report into vectors with a local ONNX model. Search works without one, a little less well."""

import logging
import re
import threading
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracehound.report import Report
from tracehound.search.heap import trim_heap
from tracehound.settings import Settings

logger = logging.getLogger(__name__)

Vectors = NDArray[np.int8]  # Its two rows, each of length VECTOR_SCALE, are the whole report's and its title's.

VECTOR_SCALE = 300  # A unit vector's components stay under 0.42, so they fit a byte.
NO_MODEL = "none"
_MODEL_FILES = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER_FILE = "tokenizer.json"
_MAX_TOKENS = 128  # Sentence encoders are trained on texts of this length.
_MAX_CHARS = 1000
_RETRY_SECONDS = 600
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_NOISE = re.compile(r"(?m)https?://\S+|^\W*\[[ xX]\].*|<[^<>\n]{1,200}>|_No response_|[`*#]+")
_HOW_TO_MEND = (
    f"Set TRACEHOUND_EMBEDDING_MODEL to a model on the Hugging Face Hub, to a folder with {_TOKENIZER_FILE} and "
    f"model.onnx, or to {NO_MODEL}"
)


class ModelUnavailable(Exception):
    """Its message says why, and how to mend it."""


class Embedder:
    """It is safe to share between threads."""

    def __init__(self, name: str, model: Path, tokenizer: Path) -> None:
        import onnxruntime  # It is slow to import.
        from tokenizers import Tokenizer, Truncation

        self.name = name
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Short texts gain little from more, and live replies need a core.
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._inputs = [node.name for node in self._session.get_inputs()]
        editable = Tokenizer.from_file(str(tokenizer))
        editable.padding = None
        editable.truncation = Truncation(max_length=_MAX_TOKENS)
        self._tokenizer = editable.compile()
        self.dimensions = len(self._vector("a first text, to see that the model runs"))
        trim_heap()

    def embed(self, report: Report) -> Vectors:
        error = report.root.headline[:200] if report.root else ""
        told = _NOISE.sub(" ", f"{report.prose[: 4 * _MAX_CHARS]}\n{report.text[:_MAX_CHARS]}")
        whole = " ".join(f"{report.title}. {error} {told}".split())
        return np.stack([self._vector(whole), self._vector(report.title or error or whole[:200])])

    def _vector(self, text: str) -> NDArray[np.int8]:
        """Embeds one text at a time, since a quantized model's result depends on the rest of its batch."""
        encodable = text[:_MAX_CHARS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(encodable).ids], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {name: given[name] for name in self._inputs})[0][0]
        mean = states.mean(axis=0) if states.ndim == 2 else states
        scaled: NDArray[np.float32] = mean * VECTOR_SCALE / (np.linalg.norm(mean) or 1)
        return np.clip(np.rint(scaled), -127, 127).astype(np.int8)


class ModelLoader:
    """Loads the model once for a process: from disk when it is first needed, or in the background from the Hub."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._has_started = False
        self._embedder: Embedder | None = None

    def start_in_background(self) -> None:
        self._has_started = True
        threading.Thread(target=self._keep_trying, name="search-model", daemon=True).start()

    def embedder(self) -> Embedder | None:
        with self._lock:
            if not self._has_started:
                self._has_started = True
                self._load(may_download=False)
        return self._embedder

    def close(self) -> None:
        self._stopping.set()

    def _keep_trying(self) -> None:
        while not self._load(may_download=True) and not self._stopping.wait(_RETRY_SECONDS):
            pass

    def _load(self, *, may_download: bool) -> bool:
        """Returns True once there is no need to try again."""
        try:
            self._embedder = load_embedder(self._settings, may_download=may_download)
        except ModelUnavailable as error:
            logger.warning("threads are ranked without embeddings: %s", error)
            return False
        if not self._embedder:
            logger.info("threads are ranked without embeddings: TRACEHOUND_EMBEDDING_MODEL is none")
        return True


def load_embedder(settings: Settings, *, may_download: bool) -> Embedder | None:
    """Returns None where the operator wants no model."""
    name = settings.embedding_model
    if name.lower() == NO_MODEL:
        return None
    folder = Path(name).expanduser()
    if not folder.is_dir() and not _HUB_NAME.fullmatch(name):
        raise ModelUnavailable(f"{name} is not a folder. {_HOW_TO_MEND}")
    files = _files_in(folder) if folder.is_dir() else _files_from_hub(name, may_download)
    if not files:
        raise ModelUnavailable(f"{name} has no ONNX model with a {_TOKENIZER_FILE}. {_HOW_TO_MEND}")
    try:
        return Embedder(model_identity(settings), *files)
    except Exception as error:  # Both libraries raise bare Exceptions.
        raise ModelUnavailable(f"{name} cannot be run ({_first_line(error)}). {_HOW_TO_MEND}") from None


def model_identity(settings: Settings) -> str:
    """Returns the name that its vectors are stored under. Another model put in the same folder gets another."""
    name = settings.embedding_model
    files = _files_in(Path(name).expanduser())
    return f"{name} ({files[0].stat().st_size:,} bytes)" if files else name


def model_status(settings: Settings) -> str:
    """Loads the model, downloading it if need be, and describes it."""
    embedder = load_embedder(settings, may_download=True)
    if not embedder:
        return "no model; threads are ranked by words and history"
    return f"{embedder.name}, {embedder.dimensions} dimensions"


def _files_in(folder: Path) -> tuple[Path, Path] | None:
    model = next((folder / name for name in _MODEL_FILES if (folder / name).is_file()), None)
    return (model, folder / _TOKENIZER_FILE) if model and (folder / _TOKENIZER_FILE).is_file() else None


def _files_from_hub(name: str, may_download: bool) -> tuple[Path, Path] | None:
    """A copy on disk is never refreshed, as the stored vectors came from it."""
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(name, _TOKENIZER_FILE)
    if isinstance(cached, str) and (files := _files_in(Path(cached).parent)):
        return files
    if not may_download:
        raise ModelUnavailable(f"{name} is not downloaded yet; `tracehound doctor` or a worker fetches it")
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    for model in _MODEL_FILES:
        try:
            return Path(hf_hub_download(name, model)), Path(hf_hub_download(name, _TOKENIZER_FILE))
        except RemoteEntryNotFoundError:
            continue
        except Exception as error:  # The Hub's errors and its HTTP client's share no other base.
            raise ModelUnavailable(f"{name} cannot be downloaded ({_first_line(error)}). {_HOW_TO_MEND}") from None
    return None


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:200] or type(error).__name__
