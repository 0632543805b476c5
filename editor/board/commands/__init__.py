"""Every command of the board editor. Each module here is imported, and so adds its own to the key maps."""

from importlib import import_module
from pkgutil import iter_modules

from zztpp.editor.board.commands.keymaps import ANY_TIME, KEYS, SECTIONS, WATCHERS

_FIRST_IN_MENUS = "files", "world", "drawing", "brushes", "moving"
_LAST_IN_MENUS = "quitting"
_OTHERS = [module.name for module in iter_modules(__path__) if module.name != _LAST_IN_MENUS]
for _name in (*_FIRST_IN_MENUS, *_OTHERS, _LAST_IN_MENUS):
    import_module(f"{__name__}.{_name}")

__all__ = ["ANY_TIME", "KEYS", "SECTIONS", "WATCHERS"]
