"""What the hook and the reader of logs agree on about a coding agent's chat, so that neither stores it a second time.

A *host* is a coding agent, such as Codex. A *project* is the git repository that it works in, or else its folder.
"""

from __future__ import annotations

import os
import re

from qontext.data.notation import unicode_pattern

# Hosts put what the user did not type into these elements. `memory` is a pack of ours.
_NOTICE_TAGS = """
    memory hook_context session_context system-reminder task-notification teammate-message command-name command-message
    command-args local-command-caveat local-command-stdout local-command-stderr bash-input bash-stdout bash-stderr
    ide_opened_file ide_selection ide_diagnostics user-prompt-submit-hook environment_context user_instructions
    user_shell_command turn_aborted subagent_notification hook_prompt
""".split()
_NOTICE_START = unicode_pattern(rf"(?:^|(?<=>))[ \t]*<({'|'.join(_NOTICE_TAGS)})(?: [^<>\n]*)?>", re.MULTILINE)
_ATTACHED_FILES = "--- Content from referenced files ---"  # Gemini CLI ends a prompt with those that it names by @
_BARE_NOTICE = unicode_pattern(r"/[\w:-]+|\[Request interrupted by user[^\]]*\]|\[no response text\]")


def project_namespace(folder: str) -> str:
    """The namespace of the project that a folder is in: the path of its root. All worktrees share the main one's."""
    from pathlib import Path

    start = Path(os.path.realpath(folder))
    root = next((path for path in (start, *start.parents) if os.path.exists(path / ".git")), start)
    if os.path.isfile(root / ".git"):  # a worktree or a submodule, with the line "gitdir: PATH"
        git_folder = root / os.fsdecode((root / ".git").read_bytes()).partition(":")[2].strip()
        if os.path.isfile(git_folder / "commondir"):
            common = (git_folder / os.fsdecode((git_folder / "commondir").read_bytes()).strip()).resolve()
            root = common.parent if common.name == ".git" else common
    return str(root)


def host_thread(session_id: str) -> str:
    """The thread of a host's chat. It does not name the host, since an event does not."""
    return f"session:{session_id}"


def host_line_key(thread: str, speaker: str, text: str) -> str:
    """What a prompt or a reply is known by. An event has none of the ids or times that the host's log has."""
    return "\n".join((thread, speaker, text))


def without_notices(text: str) -> str:
    """A prompt or a reply less the host's notices and our packs. Nothing is left of a command without arguments.

    >>> without_notices("<ide_opened_file>The user opened a.py</ide_opened_file>Use tabs.")
    'Use tabs.'
    """
    kept, unclosed = [], set()
    position = 0
    for start in _NOTICE_START.finditer(text):
        if start.start() < position or start[1] in unclosed:
            continue
        end_tag = f"</{start[1]}>"
        end = text.find(end_tag, start.end())
        if end < 0:
            unclosed.add(start[1])
            continue
        kept.append(text[position : start.start()])
        position = end + len(end_tag)
    spoken = "".join([*kept, text[position:]]).partition(_ATTACHED_FILES)[0].strip()
    return "" if _BARE_NOTICE.fullmatch(spoken) else spoken
