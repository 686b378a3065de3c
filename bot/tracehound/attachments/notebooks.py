"""Takes the code and the printed output out of a whole notebook. Its plots, which are most of its size, are left."""

from pydantic import BaseModel

from tracehound.attachments.attachment import Contents


class _Output(BaseModel):
    text: list[str] | str = ""
    traceback: list[str] = []
    ename: str = ""
    evalue: str = ""

    @property
    def printed(self) -> str:
        if self.traceback:
            return "\n".join(self.traceback)
        return f"{self.ename}: {self.evalue}" if self.ename else "".join(self.text)


class _Cell(BaseModel):
    cell_type: str
    source: list[str] | str = ""
    outputs: list[_Output] = []


class _Notebook(BaseModel):
    cells: list[_Cell]


def read_notebook(text: str) -> Contents:
    """Raises `ValueError` if the text is no whole notebook."""
    cells = [cell for cell in _Notebook.model_validate_json(text).cells if cell.cell_type == "code"]
    sources = ["".join(cell.source) for cell in cells]
    printed = [output.printed for cell in cells for output in cell.outputs]
    return Contents(log="\n\n".join(filter(None, printed)), code="\n\n".join(filter(None, sources)))
