"""A browser in miniature: it keeps records, and works a widget through the HTML that it draws."""

import json

from bs4 import BeautifulSoup

from lantern.widgets import entry
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.prompts import PREFERENCES, Preferences


class Device:
    """It throws real dice, so each tap gives the faces that it expects to be asked for."""

    def __init__(self, real_dice=True, **site):
        self.records = {"preferences/device": PREFERENCES.encode(Preferences(real_dice))}
        self.site = site
        self.now = "2031-10-31T21:05:00"
        # A tap that raises gets a way out, which must not hide a fault from an ordinary test.
        self.expects_faults = False
        self._last_reads = {}

    def open(self, widget, **options):
        return Screen(self, widget, {name: str(value) for name, value in options.items()})

    def get(self, kind, id):
        return kind.decode(self.records[kind.key(id)])

    def put(self, kind, id, value):
        self.records[kind.key(id)] = kind.encode(value)

    def all(self, kind):
        found = self._find(kind.key(""))
        return {key.removeprefix(kind.key("")): kind.decode(text) for key, text in found.items()}

    def send(self, widget, options, action="", form=None, prompt=None):
        request = {"id": widget, "widget": widget, "options": options, "action": action}
        request |= {
            "form": form or {},
            "prompt": prompt or {},
            "records": {query: self._find(query) for query in self.sent_ahead(widget, action)},
            "site": {"games": list(GAMES)} | self.site,
        }
        request |= {"root": "/", "now": self.now}
        while "needs" in (reply := json.loads(entry.handle(json.dumps(request)))):
            assert len(request["records"]) < 5_000, "It asks for records without end."
            request["records"] |= {query: self._find(query) for query in reply["needs"]}
        assert self.expects_faults or "fault" not in reply, reply["fault"]
        if "reads" in reply:
            self._last_reads |= {(widget, action): reply["reads"], widget: reply["watch"]}
        changed = self.records | reply.get("writes", {})
        self.records = {key: text for key, text in changed.items() if text is not None}
        return reply

    def sent_ahead(self, widget, action):
        """The queries that go with a tap unasked: as in the shell, those that it last made."""
        return [*self._last_reads.get((widget, action), ()), *self._last_reads.get(widget, ())]

    def _find(self, query):
        folder, star, newest = query.partition("*")
        if not (star or folder.endswith("/")):
            return {query: self.records[query]} if query in self.records else {}
        found = sorted(item for item in self.records.items() if item[0].startswith(folder))
        return dict(found[-int(newest or 0) :])


class Refused(Exception):
    def __init__(self, refusal):
        super().__init__(refusal["text"])
        self.field = refusal["field"]
        self.html = refusal["html"]


class Screen:
    def __init__(self, device, widget, options):
        self.device = device
        self.widget = widget
        self.options = options
        self.reply = None

    @property
    def html(self):
        reply = self.device.send(self.widget, self.options)
        assert "html" in reply, reply
        return BeautifulSoup(reply["html"], "html.parser")

    @property
    def text(self):
        return _words(self.html)

    @property
    def result(self):
        return " ".join(_words(dock) for dock in self.html.select(".dock"))

    @property
    def buttons(self):
        return [_label(button) for button in self.html.select("button")]

    def tap(self, label, /, *faces, heard=(), within="", **fields):
        """Press a button, with `fields` typed into its form, and answer what it asks."""
        scopes = self.html.select(within) if within else [self.html]
        buttons = [b for scope in scopes for b in scope.select("button") if _label(b) == label]
        assert buttons, f"No button “{label}” among {self.buttons}"
        button = buttons[0]
        if button.has_attr("data-action"):
            assert not fields, "This button has no form."
            return self.act(button["data-action"], button_values(button), faces, heard)
        form = button.find_parent("form")
        return self.act(form["data-action"], form_values(form, button, fields), faces, heard)

    def type(self, within="", **fields):
        """Change a live form: the first that has all these fields."""
        forms = self.html.select(f"form[data-live]{within}")
        form = next(f for f in forms if all(f.select(f"[name='{name}']") for name in fields))
        return self.act(form["data-live"], form_values(form, None, fields))

    def act(self, action, form, faces=(), heard=()):
        faces, heard, prompt = list(faces), list(heard), None
        while "prompt" in (
            reply := self.device.send(self.widget, self.options, action, form, prompt)
        ):
            asked = BeautifulSoup(reply["prompt"], "html.parser")
            prompt = form_values(asked, None, {})
            if "count" in prompt:
                assert faces, f"Also asked: {_words(asked)}"
                prompt["faces"] = [str(faces.pop(0)) for _ in range(int(prompt["count"][0]))]
            else:
                assert heard, f"Also asked: {_words(asked)}"
                prompt["heard"] = [str(heard.pop(0))]
        if "refusal" in reply:
            raise Refused(reply["refusal"])
        assert (faces, heard) == ([], []), "These were never asked for."
        self.reply = reply
        return self


def _words(node):
    return " ".join(node.get_text(" ").split())


def _label(button):
    return button.get("aria-label") or (button.find(string=True) or "").strip()


def button_values(button):
    prefix = "data-field-"
    return {
        name.removeprefix(prefix): [text] for name, text in button.attrs.items() if prefix in name
    }


def form_values(form, submitter, fields):
    values = {}
    for control in form.select("input[name], textarea[name], select[name]"):
        chosen = values.setdefault(control["name"], [])
        if control.name == "select":
            option = control.select_one("[selected]") or control.select_one("option")
            chosen += [option["value"]] if option else []
        elif control.name == "textarea":
            chosen.append(control.text.removeprefix("\n"))
        elif control.get("type") not in ("radio", "checkbox") or control.has_attr("checked"):
            chosen.append(control["value"])
    if submitter and submitter.has_attr("name"):
        values[submitter["name"]] = [submitter["value"]]
    for name, value in fields.items():
        assert name in values, f"The form has no field {name} among {list(values)}"
        typed = value if isinstance(value, list) else [] if value is False else [value]
        values[name] = ["true" if each is True else str(each) for each in typed]
    return {name: texts for name, texts in values.items() if texts}
