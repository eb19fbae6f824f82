"""Click commands whose options come from their declarations, and that read them as VW does."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import click

from vwlite.errors import OptionError
from vwlite.options.declaration import Option
from vwlite.options.settings import OPTIONS, Settings

HELP_WIDTH = 110


class SettingsCommand(click.Command):
    """Calls `action` with a `Settings`, and with the values of any `extra` options by name."""

    def __init__(
        self,
        action: Callable[..., None],
        description: str,
        sections: Mapping[str, Iterable[Option[Any]]],
        extra: Sequence[click.Option] = (),
        closing: str = "",
    ) -> None:
        self._action = action
        self._closing = closing
        self._extra = extra
        self._sections = sections
        options = [option for section in sections.values() for option in section]
        self._by_flag = {flag: option for option in options for flag in (f"--{option.name}", option.flag)}
        data = click.Argument(["files"], nargs=-1, type=click.Path(readable=False), metavar="[DATA]")
        self._fixed_params = [*extra, data]
        super().__init__(
            "vwlite",
            help=description,
            context_settings={"help_option_names": ["-h", "--help"], "max_content_width": HELP_WIDTH},
        )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Setting up a hundred options takes click milliseconds, so it gets only those that are used.
        if not ctx.resilient_parsing:
            args = list(self._spelled_out(args))
        flags = self._by_flag if ctx.resilient_parsing else [word.partition("=")[0] for word in args]
        used = dict.fromkeys(self._by_flag[flag] for flag in flags if flag in self._by_flag)
        self.params = [*self._fixed_params, *map(_to_click, used)]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        extras = {name: value for name, value in ctx.params.items() if name not in {*OPTIONS, "files"}}
        self._action(self.settings_of(ctx), **extras)

    def settings_of(self, ctx: click.Context) -> Settings:
        values = {**ctx.params, "data": (*ctx.params.get("data", ()), *ctx.params["files"])}
        given = {name: _one_value(OPTIONS[name], value) for name, value in values.items() if value and name in OPTIONS}
        return Settings(**{name: value for name, value in given.items() if (name, value) != ("data", "-")})

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        general = [*self._extra, *filter(None, [self.get_help_option(ctx)])]
        sections = {title: list(map(_to_click, options)) for title, options in self._sections.items()}
        for title, options in {**sections, "General": general}.items():
            with formatter.section(title):
                formatter.write_dl(
                    [record for option in options if (record := option.get_help_record(ctx))], col_max=36
                )

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self._closing:
            formatter.write(f"\n{self._closing}")

    def _spelled_out(self, args: list[str]) -> Iterator[str]:
        """Write each value as `--name=value`, also the further ones of `-q ab ac`. Refuse unknown flags."""
        has_data = any(word in {"-d", "--data"} or word.startswith("--data=") for word in args)
        words = iter(args)
        repeating = None
        for word in words:
            if word == "--":
                yield from (word, *words)
            elif word.startswith("-") and word != "-":
                flag, *attached = word.split("=", 1) if word.startswith("--") else filter(None, [word[:2], word[2:]])
                option = self._by_flag.get(flag)
                repeating = option if option and option.repeats else None
                yield self._long_form(flag, attached, words)
            # In `-q ab train.vw` VW would take the file for one more value.
            elif repeating and (has_data or repeating.names_files or not os.path.isfile(word)):
                yield f"--{repeating.name}={word}"
            else:
                repeating = None
                yield word

    def _long_form(self, flag: str, attached: list[str], words: Iterator[str]) -> str:
        name = f"--{self._by_flag[flag].name}" if flag in self._by_flag else flag
        name = next((max(option.opts, key=len) for option in self._extra if flag in option.opts), name)
        if self._takes_value(flag):
            return f"{name}={attached[0] if attached else _value_after(flag, words)}"
        if attached:
            raise OptionError(f"{flag} takes no value, but has '{attached[0]}'")
        return name

    def _takes_value(self, flag: str) -> bool:
        if flag in self._by_flag:
            return not self._by_flag[flag].is_switch
        extras = {each: not option.is_flag for option in self._extra for each in option.opts}
        if flag in {*extras, "-h", "--help"}:
            return extras.get(flag, False)
        raise OptionError(_unknown(flag, [*self._by_flag, *extras, "--help"]))


def options_named(names: Iterable[str], helps: Mapping[str, str] | None = None) -> list[Option[Any]]:
    """Pick options for a command, with other words for those that mean something else in it."""
    import copy

    options = [copy.copy(OPTIONS[name]) for name in names]
    for option in options:
        if helps and option.name in helps:
            option.description, option.default = helps[option.name], () if option.repeats else None
    return options


def _value_after(flag: str, words: Iterator[str]) -> str:
    value = next(words, None)
    # In `-f --quiet`, a name has been forgotten.
    if value is None or (value.removeprefix("--") in OPTIONS and value.startswith("--")) or value in _SHORT_FLAGS:
        raise OptionError(f"{flag} needs a value")
    return value


_SHORT_FLAGS = {option.flag for option in OPTIONS.values() if option.letter}


def _to_click(option: Option[Any]) -> click.Option:
    flags = [f"-{option.letter}"] * bool(option.letter) + [f"--{option.name}", option.name]
    if option.is_switch:
        return click.Option(flags, is_flag=True, help=option.help)
    return click.Option(
        flags,
        multiple=True,
        metavar=option.metavar,
        help=option.help,
        type=click.Path(readable=False) if option.names_files else None,
        shell_complete=_completer(option.choices) if option.choices else None,
    )


def _completer(choices: Sequence[str]) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda context, parameter, typed: [choice for choice in choices if choice.startswith(typed)]


def _one_value(option: Option[Any], values: Any) -> object:
    if option.is_switch or option.repeats:
        return values
    if len({option.checked(value) for value in values}) > 1:
        subject = "only one data file can be read" if option.name == "data" else f"{option.flag} takes one value"
        raise OptionError(f"{subject}, but there are {len(values)}: {', '.join(values)}")
    return values[0]


def _unknown(flag: str, known: list[str]) -> str:
    import difflib

    from vwlite.options.unsupported import UNSUPPORTED

    name = flag.lstrip("-")
    if name in OPTIONS and flag not in known and flag.startswith("--"):
        return f"{flag} does not apply to this command"
    if any(name in names for names in UNSUPPORTED.values()):
        return f"{flag} is an option of VW that vwlite does not support"
    likely = [f"-{name}"] if f"-{name}" in known else difflib.get_close_matches(flag, known, n=2, cutoff=0.7)
    likely = likely or [each for each in known if len(name) > 2 and each.startswith(flag)][:2]
    return f"unknown option {flag}; " + (f"did you mean {' or '.join(likely)}?" if likely else "see --help")
