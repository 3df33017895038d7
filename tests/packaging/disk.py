"""A cabinet's disk, seen from another computer."""
import json
import re
import subprocess

# QEMU's SD card must be a power of two.
SIZE = 8 << 30
# An MBR has no names.
PI_PARTITIONS = ("boot", "config", "root-a", "extended", "root-b", "state")
PI_CHOICE_OFFSET = 4 << 20
# On a busy host, an emulated processor cannot keep to systemd's time limits.
PATIENCE = "systemd.default_timeout_start_sec=900 systemd.service_watchdogs=no"


def debugfs(file_system, *commands, write=False):
    """Returns what the commands print, without debugfs's echo of them."""
    output = subprocess.run(["debugfs", *["-w"] * write, "-f", "-", file_system], check=True,
                            input="\n".join(commands), text=True, capture_output=True).stdout
    return re.sub(r"^debugfs: .*\n", "", output, flags=re.M)


class Disk:
    """A copy of an image, as if written to a stick or a card that is larger."""

    def __init__(self, image, path):
        self.path = path
        subprocess.run(["cp", "--sparse=always", image, path], check=True)
        table = json.loads(subprocess.check_output(["sfdisk", "--json", path]))["partitiontable"]
        self.partitions = {partition.get("name", unnamed): partition for partition, unnamed
                           in zip(table["partitions"], PI_PARTITIONS)}
        subprocess.run(["truncate", f"--size={SIZE}", path], check=True)
        if "choice" in self.partitions:
            self.mtools("mcopy", "-o", "-", "::options.cfg", partition="boot",
                        input=f'set owner_options="{PATIENCE}"\n'.encode())

    def offset(self, name):
        return self.partitions[name]["start"] * 512

    def file_system(self, name):
        """As debugfs takes it."""
        return f"{self.path}?offset={self.offset(name)}"

    def choice(self):
        """The variables by which the boot loader chooses a slot."""
        with open(self.path, "rb") as file:
            if "choice" in self.partitions:
                file.seek(self.offset("choice") + 512)
            else:
                file.seek(PI_CHOICE_OFFSET + 4)
            return dict(re.findall(r"(\w+)=([\w ]*)", file.read(508).decode("latin-1")))

    def extract(self, name):
        """Copies a partition to a file of its own, and returns that."""
        path = self.path.with_suffix("." + name)
        subprocess.run(["dd", f"if={self.path}", f"of={path}", "bs=1M", "conv=sparse",
                        "iflag=skip_bytes,count_bytes", f"skip={self.offset(name)}",
                        f"count={self.partitions[name]['size'] * 512}", "status=none"], check=True)
        return path

    def damage(self, name):
        with open(self.path, "r+b") as file:
            file.seek(self.offset(name))
            file.write(bytes(self.partitions[name]["size"] * 512))

    def mtools(self, tool, *arguments, partition="config", **options):
        return subprocess.check_output(
            [tool, "-i", f"{self.path}@@{self.offset(partition)}", *arguments], **options)

    def write(self, name, data):
        self.mtools("mcopy", "-o", "-", "::" + name, input=data)

    def read(self, name):
        return self.mtools("mtype", "::" + name)

    def names(self):
        return [line[3:] for line in self.mtools("mdir", "-b", "::", text=True).splitlines()]
