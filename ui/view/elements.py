"""The HTML of buttons and fields. `data-edit` names the edit that using one makes.

`data-aside` marks an edit that Back has no reason to undo, such as opening a dialog.
`data-once` marks a button for which a double click is one click.
"""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from ui.words.markup import tag


def button(
    edit: str,
    label: object,
    value: object = None,
    /,
    enabled: bool = True,
    css: str = "",
    **more: object,
) -> Markup:
    # `disabled` would drop the focus of whoever has just pressed it.
    unusable = None if enabled else "true"
    attributes = {"type": "button", "value": value, "aria_disabled": unusable, **more}
    return tag("button", label, css=css, data_edit=edit, **attributes)


def opener(label: object, dialog: str, css: str = "") -> Markup:
    return button("shell.open", label, dialog, css=css, data_aside=True, id=f"open-{dialog}")


def text_box(edit: str, value: str, **more: object) -> Markup:
    return tag("input", type="text", value=value, data_edit=edit, autocomplete="off", **more)


def toggle(edit: str, label: str, is_on: bool) -> Markup:
    switch = tag("input", type="checkbox", role="switch", data_edit=edit, checked=is_on)
    return tag("label", switch, label, css="toggle")


def menu(edit: str, label: str, items: Mapping[str, str]) -> Markup:
    listed = (button(edit, text, value, role="menuitem") for value, text in items.items())
    return menu_of(edit, label, listed)


def menu_of(name: str, label: str, items: Iterable[Markup | None]) -> Markup:
    return _popover(f"menu-{name}", label, items, opens="menu", role="menu")


def drawer(name: str, label: str, contents: Iterable[Markup | None]) -> Markup:
    return _popover(f"drawer-{name}", label, contents, opens="dialog", role="group", css="drawer")


def _popover(
    name: str, label: str, contents: Iterable[Markup | None], opens: str, role: str, css: str = ""
) -> Markup:
    opener = tag("button", label, type="button", popovertarget=name, aria_haspopup=opens)
    return opener + tag(
        "div", *contents, css=css, id=name, popover=True, role=role, aria_label=label
    )


def segments(edit: str, label: str, options: Mapping[str, str], chosen: object) -> Markup:
    def segment(value: str, text: str) -> Markup:
        state = {"value": value, "checked": value == chosen}
        return tag("label", tag("input", type="radio", name=edit, data_edit=edit, **state), text)

    each = (segment(*option) for option in options.items())
    return tag("div", *each, css="segments", role="radiogroup", aria_label=label, id=edit)


def select(edit: str, options: Mapping[str, str], chosen: object, **more: object) -> Markup:
    each = (tag("option", text, value=v, selected=v == chosen) for v, text in options.items())
    return tag("select", *each, data_edit=edit, **more)


def field(label: object, control: Markup, css: str = "") -> Markup:
    return tag("label", tag("span", label), control, css=f"field {css}".strip())


def download(edit: str, label: str, name: str) -> Markup:
    return button(edit, label, name, css="download", data_aside=True)


def copyable(text: Markup, label: str, done: str) -> Markup:
    copy = tag("button", label, type="button", data_done=done, aria_live="polite")
    return tag("copy-box", tag("pre", text, tabindex=0), copy)
