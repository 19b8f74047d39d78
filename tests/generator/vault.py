"""A Keeper's Obsidian vault, as untidy as real ones. Each word that starts with `hush` is a secret."""

PNG = b"\x89PNG\r\n\x1a\n"

NOTES = {
    ".obsidian/workspace.json": '{"lastOpenFiles": ["Behind the screen/hushworkspace.md"]}',
    ".trash/Old idea.md": "hushtrash",
    "Saltmarsh Reach.md": """\
---
tags:
  - campaign
  - coc/1920s
cssclasses: [wide-page]
created: 2024-03-09T19:30
aliases: [The campaign, Reach]
banner: "![[harbour.png]]"
game: Call of Cthulhu 7e
summary: A wet autumn at [[Old Mill|the mill]]. %%hushsummary%%
---
# Saltmarsh Reach

Start at [[Old Mill]], or with [[miss pell|the postmistress]]. Read [[Session 2]] first.
Nobody goes to [[The Lighthouse]], or talks of [[Old Mill#The wheel]] and [[Old Mill#Attic]].

![[harbour.png|300]]
![[tide table.png]]
![A gull](https://example.com/gull.jpg)

The [[Clue board.canvas|board]] has it all. Dice are in [[🎲]], and [[Checks#Pushing a roll]] is the rule.
A [[hushvillain|stranger]] is in town, and [so is his dog](Behind%20the%20screen/hushdog.md).

![[hushvillain]]
![[Old Mill#hushcellar]]
![[Old Mill#The wheel]]
""",
    "Places/Old_Mill.md": """\
---
type: location
order: first
layout: post
party: [Ann, Bo]
Title: The Old Mill
---
# Old Mill

It smells of wet flour. A Hard Spot Hidden roll finds boot marks. %% hushinline, see [[Miss Pell]] %%
See [[#The wheel]], [[#hushcellar|the floor]] and [[The Lighthouse]].

<!-- hushcomment
![](../attachments/comment%20sketch.png)
-->

## The wheel

Seeing it turn by itself costs SAN 0/1D4. ^turning

> [!keeper]- hushtitle
> ## hushcellar
> Under the floor is hushbody. SAN 1/1D87. ![[under the floor.png]] ![A plan][plan] Why?[^why]
![[hushvillain]]
hushlazy

> [!Keepr]
> hushslip

> [!keeper]
> ```widget
> type: dice
> text: 1D89
> ```

> [!handout] The miller's note
> Gone to see [[hushvillain|a friend]]. Back by six. %%hushhandout%%
> ![[hushvillain#Plans]]
>
> > [!keeper]
> > hushnested

```dataview
LIST FROM #clue
```

[plan]: ../attachments/plan.png
[^why]: hushfootnote
""",
    "Sessions/Session-2.md": "A second note that the sync made.",
    "People/Miss Pell.md": """\
---
aliases:
  - The Postmistress
secret: She steams hushletters open.
publisher: Nobody
portrait: "[[true face.png]]"
---
Keeps the post office by the [mill](Old_Mill.md#The%20wheel). ![[Old Mill#^turning]]
She sells this: ![[postcard.png]] and [a timetable](../_files/trains.pdf).
""",
    "People/hushvillain.md": """\
---
keeper: true
aliases: [hushalias]
shortcut: hushshortcut
part: hushpart
---
# hushname

He lodges at [[Old Mill]], and owes [[The Postmistress]]. ![[harbour.png]] ![[Villain_Portrait.png]]

## Plans

hushplans
""",
    "People/hushvillain.md.bak": "---\nkeeper: true\n---\nhushbackup",
    "People/hushvillain/diary.txt": "hushdiary",
    "Behind the screen/Behind the screen.md": "---\npublish: false\n---\nhushfolder",
    "Behind the screen/hushdog.md": "---\npublish: true\n---\nhushbark",
    "Behind the screen/hushact/postcard.png": PNG + b"postcard",
    "Behind the screen/hushact/spare.png": PNG + b"hushspare",
    "Sessions/Session 2.md": "We went to [[Old Mill]] and [[The Lighthouse]].\n\nKeeper: Yes",
    "Sessions/Session 10.md": "# Session 10\nBack to [[Reach]].",
    "Sessions/Session 11.md": "---\ndraft: true\n---\nhushdraft",
    "Sessions/Extras/Songs.md": "Nothing yet.",
    "🎲.md": "Roll 1D6.",
    "🗺️/Coast.md": "See [[The Postmistress]].",
    "Log.md": "# Ship's log\n\nFog again.",
    "Notebook.md": "What Ann wrote down.",
    "Untitled.md": "",
    "Clue board.canvas": '{"nodes": [{"text": "hushcanvas"}, {"file": "attachments/string.png"}]}',
    "_templates/NPC.md": "---\ntitle: <% tp.file.title %>\n---\nhushtemplate",
    "_files/trains.pdf": b"%PDF trains",
    "_files/unused.pdf": b"%PDF hushunused",
    "attachments/harbour.png": PNG + b"harbour",
    "attachments/spare map.png": PNG + b"spare map",
    "attachments/comment sketch.png": PNG + b"hushsketch",
    "attachments/under the floor.png": PNG + b"hushfloor",
    "attachments/villain portrait.png": PNG + b"hushportrait",
    "attachments/true face.png": PNG + b"hushface",
    "attachments/plan.png": PNG + b"hushplan",
    "attachments/string.png": PNG + b"hushstring",
}
