"""The installer, in a scratch root. Each command that would touch the system is a stand-in."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
import typer.main

from tests.support.outside import ROOT, program
from tests.support.pretend_commands import Commands
from ui.cli import app

APPLIANCE = ROOT / "appliance"
UNIT = "etc/systemd/system/dealerbox.service"
VENV = """
for last; do :; done
mkdir -p "$last/bin"
for name in pip python dealerbox; do cp "$(dirname "$0")/in-venv" "$last/bin/$name"; done
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


class System(Commands):
    def __init__(self, tmp_path, monkeypatch):
        super().__init__(tmp_path / "commands", monkeypatch)
        self.root = tmp_path / "root"
        self.root.mkdir()
        monkeypatch.setenv("DEALERBOX_ROOT", str(self.root))
        for name in ("apt-get", "usermod", "udevadm", "sync", "in-venv"):
            self.fake(name)
        self.fake("id", "echo 0")
        self.fake("dpkg", "echo arm64")
        self.fake("systemctl", '[ "$1" != is-enabled ]')
        self.fake("useradd", f'touch "{self.folder}/user"')
        self.fake(
            "getent",
            f'[ $1 = group ] && [ $2 != gpio ] || [ $1 = passwd -a -e "{self.folder}/user" ]',
        )
        self.fake("python3", VENV)

    def install(self, *flags):
        return subprocess.run([APPLIANCE / "install", *flags], capture_output=True, text=True)

    def files(self):
        paths = [path for path in self.root.rglob("*") if path.is_file()]
        return {str(path.relative_to(self.root)): path.read_text() for path in paths}

    def settings(self):
        lines = shlex.split(self.files()["etc/default/dealerbox"], comments=True)
        return dict(line.split("=", 1) for line in lines)

    def table_flags(self):
        """Unquoted twice, as systemd does: once as a setting, and once into words."""
        return shlex.split(self.settings()["DEALERBOX_FLAGS"])


@pytest.fixture
def system(tmp_path, monkeypatch):
    return System(tmp_path, monkeypatch)


def test_the_scripts_pass_shellcheck():
    scripts = [APPLIANCE / "install", APPLIANCE / "command", ROOT / "tests/guest/build"]
    scripts += [path for path in (ROOT / "scripts").iterdir() if path.is_file() and not path.suffix]
    done = subprocess.run([program("shellcheck"), *scripts], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    # It wants the program to exist, so it is given one that does.
    text = (APPLIANCE / "dealerbox.service").read_text()
    unit = tmp_path / "dealerbox.service"
    unit.write_text(text.replace("/opt/dealerbox/current/bin/dealerbox", shutil.which("true")))
    command = [program("systemd-analyze"), "verify", "--man=no", unit]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_every_command_that_changes_the_system_has_a_stand_in(system):
    steps = re.findall(r"^\+ (\S+)", system.install("--dry-run").stdout, re.MULTILINE)
    real = {step for step in steps if not (system.folder / step).exists() and "/" not in step}
    assert real == {"cp", "install", "ln", "mkdir", "rm", "write"}


def test_a_dry_run_changes_nothing(system):
    done = system.install("--dry-run", "--web")
    assert "+ systemctl enable dealerbox.service" in done.stdout
    assert (done.returncode, list(system.root.iterdir())) == (0, [])
    assert system.ran() == system.ran("getent")


def test_an_install(system):
    name = 'Ann\'s "$HOME" \\ bar'
    assert system.install("--rotate", "90", "--web", f"--name={name}").returncode == 0
    assert system.table_flags() == ["--rotate", "90", "--web", "--name", name]
    groups = [line.split()[-2] for line in system.ran("usermod")]
    assert groups == ["audio", "dialout", "input", "render", "video"]  # this system has no gpio
    assert "--system-site-packages" in system.ran("python3")[0]
    assert system.ran()[-2:] == [
        "systemctl enable dealerbox.service",
        "systemctl restart --no-block dealerbox.service",
    ]
    program_path, *flags, _ = re.search("ExecStart=/(.*)", system.files()[UNIT])[1].split()
    assert os.access(system.root / program_path, os.X_OK)
    known = {flag for each in typer.main.get_command(app).params for flag in each.opts}
    assert {*flags, "--rotate", "--web", "--name", "--redis", "--listen"} <= known


def test_a_second_run_keeps_the_user_the_flags_and_the_files(system):
    system.install("--rotate", "270")
    before = system.files()
    assert system.install().returncode == 0
    assert before.items() <= system.files().items()
    assert len(system.ran("useradd")) == 1
    system.install("--web")
    assert system.table_flags() == ["--web"]


@pytest.mark.parametrize(
    ("login", "left", "password"),
    [
        (":hunter2@", "", "hunter2"),
        ("table:a%40b%25@", "table@", "a@b%"),
        (':q"\\n&@x@', "", 'q"\\n&@x'),
    ],
)
def test_a_redis_password_goes_in_the_environment_and_not_the_flags(system, login, left, password):
    assert system.install("--redis", f"redis://{login}pi:6379", "--name", "A@B").returncode == 0
    for again in (), ("--redis", f"redis://{left}pi:6379", "--name", "A@B"):
        system.install(*again)
        assert system.table_flags() == ["--redis", f"redis://{left}pi:6379", "--name", "A@B"]
        assert system.settings()["DEALERBOX_REDIS_PASSWORD"] == password
    assert (system.root / "etc/default/dealerbox").stat().st_mode & 0o777 == 0o600
    system.install("--web")
    assert system.settings() == {"DEALERBOX_FLAGS": "--web"}


def test_an_upgrade_takes_the_password_out_of_the_stored_flags(system):
    (system.root / "etc/default").mkdir(parents=True)
    stored = r'DEALERBOX_FLAGS="--web --redis \"redis://:hunter2@pi\""' + "\nTZ=UTC\n"
    (system.root / "etc/default/dealerbox").write_text(stored)
    assert "hunter2" not in system.install().stdout
    assert system.table_flags() == ["--web", "--redis", "redis://pi"]
    assert (system.settings()["DEALERBOX_REDIS_PASSWORD"], system.settings()["TZ"]) == (
        "hunter2",
        "UTC",
    )


def test_the_installer_takes_the_password_from_its_own_environment(system, monkeypatch):
    monkeypatch.setenv("DEALERBOX_REDIS_PASSWORD", "two words")
    system.install("--redis", "redis://pi")
    assert system.settings()["DEALERBOX_REDIS_PASSWORD"] == "two words"


def test_a_failed_upgrade_leaves_the_working_version(system):
    system.install()
    current = system.root / "opt/dealerbox/current"
    working = current.resolve()
    system.fake("in-venv", "exit 1")
    assert system.install().returncode == 1
    assert current.resolve() == working
    assert subprocess.run([current / "bin/dealerbox"]).returncode == 0


def test_uninstalling_leaves_only_the_evenings(system):
    system.install("--web")
    journal = system.root / "var/lib/dealerbox/journal.db"
    journal.parent.mkdir(parents=True)
    journal.write_text("evenings")
    for _ in range(2):
        assert system.install("--uninstall").returncode == 0
    assert system.files() == {"var/lib/dealerbox/journal.db": "evenings"}
    assert len(system.ran("systemctl disable --now")) == 1


@pytest.mark.parametrize(
    ("flags", "fake", "words"),
    [
        (["--rotate", "45"], None, "--rotate takes 0, 90, 180 or 270."),
        (["--rotate"], None, "--rotate takes"),
        (["--name", "--web"], None, "--name takes"),
        (["--listen", "80"], None, "--listen takes"),
        (["--listen", "70000"], None, "--listen takes"),
        (["--redis", "pi:6379"], None, "--redis takes"),
        (["--tea"], None, "There is no flag --tea."),
        ([], ("id", "echo 1000"), "Run this with sudo"),
        ([], ("dpkg", "echo armhf"), "64-bit Raspberry Pi OS"),
        ([], ("systemctl", ""), "A desktop holds the screen"),
    ],
)
def test_refusals_come_before_any_change(system, flags, fake, words):
    if fake:
        system.fake(*fake)
    done = system.install(*flags)
    assert (done.returncode, done.stdout, list(system.root.iterdir())) == (2, "", [])
    assert words in done.stderr


def test_the_polkit_rule_names_only_real_actions():
    """logind's are checked against its own list; udisks2 is seldom installed here."""
    program("systemd-analyze")
    rule = (APPLIANCE / "polkit.rules").read_text()
    actions = re.findall(r'"(org\.freedesktop\.login1\.[\w-]+)"', rule)
    with open("/usr/share/polkit-1/actions/org.freedesktop.login1.policy") as policy:
        known = policy.read()
    assert actions and all(f"id={json.dumps(action)}" in known for action in actions)
