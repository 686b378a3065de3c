import pytest

from tracehound.rulebook import built_in_rulebook
from tracehound.search.problem_key import problem_key


def key(message, function=None):
    frame = f'  File "/venv/lib/python3.11/site-packages/widget/io.py", line 8, in {function}\n    run()\n'
    traceback = f"Traceback (most recent call last):\n{frame}" if function else ""
    return problem_key(built_in_rulebook().read("", f"```\n{traceback}{message}\n```").root)


@pytest.mark.parametrize(
    ("template", "first", "second"),
    [
        ("RuntimeError: The tokenizer `{}` has no template for generation.", "acme/Velvet-14B", "my_checkpoint"),
        ("ValueError: {} needs a newer kernel than this one.", "Qwen2.5-VL-7B-Instruct", "acme/tiny"),
        ("ValueError: {} needs a newer kernel than this one.", "gemma-3-4b-it", "Phi-3.5-mini"),
        ("ValueError: cannot merge the adapters in {} into the base", "/data/run-7", r"C:\runs\b"),
        ("ValueError: the grid has {} tiles and cannot be folded", "12", "4096"),
        ("RuntimeError: tiler {}: the tile queue failed to respond", "0000:c5:00.0", "0000:03:00.0"),
        ("AttributeError: '{}' object has no attribute 'disable_adapter'", "LlamaForCausalLM", "Qwen3Model"),
        ("AttributeError: 'int' object has no attribute 'mean'{}", "", ", right after the first step"),
        ("RuntimeError: Widget: the palette{}has no colour for shadows.", " ", "\n"),
        ("RuntimeError: The palette has no colour for shadows.{}", "", " Please file a bug report!"),
    ],
)
def test_what_varies_between_reporters_does_not_split_an_error(template, first, second):
    keys = {key(template.format(first), "load"), key(template.format(second), "load"), key(template.format(second))}
    assert len(keys) == 1
    assert None not in keys


@pytest.mark.parametrize(
    ("template", "first", "second"),
    [
        ("ModuleNotFoundError: No module named '{}'", "triton", "yaml"),
        ("AttributeError: 'Exporter' object has no attribute '{}'", "tile_size", "seam_width"),
        ("NotImplementedError: Widget: {} not supported yet!", "acme/Jamba-52B", "acme/T5-3B"),
        ("RuntimeError: Please file a bug report! Could not patch the {} class", "Trainer", "Sampler"),
        ("error: The wheel was refused\n  Caused by: {}", "the certificate is unknown", "the hash is wrong"),
    ],
)
def test_what_names_the_failure_tells_errors_apart(template, first, second):
    assert key(template.format(first)) != key(template.format(second))


@pytest.mark.parametrize("message", ["KeyError: 'a'", "TypeError: 'str' object is not callable"])
def test_a_vague_error_needs_the_call_that_raised_it(message):
    assert key(message) is None
    assert len({key(message, "load"), key(message, "load"), key(message, "save"), None}) == 3


def test_running_out_of_memory_is_no_problem_wherever_it_happens():
    assert key("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.", "load") is None
