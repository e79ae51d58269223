"""Build the page into the wheel. An sdist holds its sources, so this runs there too."""

import shutil
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools import page

        borrowed = version != "editable" and not page.MODULES.exists()
        page.build(sys.executable)
        if borrowed:
            # Installers keep their source trees in a cache, where this would lie for ever.
            shutil.rmtree(page.MODULES, ignore_errors=True)
