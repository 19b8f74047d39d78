"""The game master's widget at a live table, whose prompt stays open as `live/asking.js` keeps it."""

from bs4 import BeautifulSoup

from tests.widgets.device import Refused, Screen, button_values, form_values


class Prompting(Screen):
    """A tap runs as far as its first question. Faces are for the game master's own dice."""

    def __init__(self, table, widget, **options):
        super().__init__(table.host, widget, options)
        self.table = table
        self.prompt = None
        self._tap = None
        self._is_in_step = False

    @property
    def asks(self):
        """The question on show, or None once the step is over."""
        return self.prompt.select_one("h2").text if self.prompt else None

    @property
    def phone(self):
        """What the prompt says of a player's phone, if it is asking one."""
        return self.prompt.select_one("[data-ask]") if self.prompt else None

    def act(self, action, form, faces=(), heard=()):
        self._tap = action, form
        self._run(None, faces)
        for said in heard:
            self.hear(said)
        return self

    def hear(self, said, *faces):
        return self._run(form_values(self.prompt, None, {}) | {"heard": [str(said)]}, faces)

    def listen(self, *faces):
        """Carry the letters. If the phone has answered, the step goes on to its next question."""
        self.table.settle(busy=[self.device])
        asking = self.device.post.html.select_one("[data-asking][data-field-heard]")
        if not (asking and self.phone and asking["data-asking"] == self.phone["data-id"]):
            return self
        fields = form_values(self.prompt, None, {}) | button_values(asking)
        return self._run(fields, faces, used=self.phone["data-id"])

    def cancel(self):
        self.prompt = None
        self._tell("cancelled")
        return self

    def _run(self, fields, faces, used=""):
        faces = list(faces)
        while "prompt" in (
            reply := self.device.send(self.widget, self.options, *self._tap, fields)
        ):
            self.prompt = BeautifulSoup(reply["prompt"], "html.parser")
            fields = form_values(self.prompt, None, {})
            if "count" not in fields:
                break
            assert faces, f"Also asked: {self.prompt.get_text(' ').split()}"
            fields["faces"] = [str(faces.pop(0)) for _ in range(int(fields["count"][0]))]
        if "refusal" in reply:
            raise Refused(reply["refusal"])
        assert not faces, "These were never asked for."
        if "html" in reply:
            self.prompt, self.reply = None, reply
        self._tell("open" if self.prompt else "answered", used)
        return self

    def _tell(self, state, used=""):
        if self._is_in_step or self.phone:
            asked = self.phone["data-ask"] if self.phone else ""
            form = {"prompt": [state], "asked": [asked], "used": [used]}
            self.device.post.act("asking.follow", form)
            self._is_in_step = self.prompt is not None
        if self.prompt is None:
            self.device.post.act("catch_up", {})
        self.table.settle(busy=[self.device] if self.prompt else [])
