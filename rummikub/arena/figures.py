"""The look that all plots share."""

from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
BLUE, VERMILION, GREEN, PURPLE, ORANGE = "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00"


class Plot(Figure):
    """A figure that shows itself in a notebook without pyplot and its global state."""

    def _repr_png_(self) -> bytes:
        picture = BytesIO()
        self.savefig(picture, format="png", metadata={"Software": None})
        return picture.getvalue()

    def __repr__(self) -> str:
        return f"<Plot: {self.get_suptitle()}>"


def new_plot(title: str, *, x: str, y: str = "", height: float = 3.8) -> tuple[Plot, Axes]:
    plot = Plot(figsize=(7, height), dpi=96, layout="constrained")
    plot.suptitle(title, fontweight="bold")
    axes = plot.add_subplot(xlabel=x, ylabel=y, axisbelow=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="0.9")
    return plot, axes
