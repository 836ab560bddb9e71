"""What the terminal is told, by the server and by each kernel."""

import logging
import re

log = logging.getLogger("rummikub")
_QUERY = re.compile(r"(?<=[\w/])\?[\w%.-]+=\S*")


class _WithoutQueries(logging.Formatter):
    """Tornado logs the address of a request that failed, and the teacher's holds the key."""

    def format(self, record: logging.LogRecord) -> str:
        return _QUERY.sub("?...", super().format(record))


def log_to_terminal() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutQueries("%(asctime)s %(levelname)s %(message)s", "%H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
